format: 1
machine: management-data-link
figure: C5.3
title: MDL Classes of Procedures Negotiation Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc5.3.png}
arms:
  - subroutine: "Initiate COP\nNegotiation"
    steps:
      - decision: "COP\nNegotiation\nRequested?"
        "Yes":
          - task: "Set Full or Half\nDuplex\nAdd Receive COP\nParameter field to\nXID Command"
        "No": []
      - return
  - subroutine: "COP\nNegotiation\nResponse"
    steps:
      - decision: "COP\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Full Duplex\nAcceptable\n?"
            "Yes":
              - task: Set Full Duplex
            "No":
              - task: Set Half Duplex
          - task: "Add Receive COP\nParameter field to\nXID Response"
        "No": []
      - return
  - subroutine: "Complete\nCOP\nNegotiation"
    steps:
      - decision: "COP\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Full Duplex\nAcceptable\n?"
            "Yes":
              - task: Set Full Duplex
            "No":
              - task: Set Half Duplex
        "No": []
      - return
