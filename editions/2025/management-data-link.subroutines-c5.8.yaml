format: 1
machine: management-data-link
figure: C5.8
title: MDL T1 Negotiation Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc5.8.png}
arms:
  - subroutine: "Initiate T1\nNegotiation"
    steps:
      - decision: "T1\nNegotiation\nRequested?"
        "Yes":
          - task: "Add Receive T1\nParameter field to\nXID Command"
        "No": []
      - return
  - subroutine: "T1\nNegotiation\nResponse"
    steps:
      - decision: "T1\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Transmit T1\nAcceptable\n?"
            "Yes":
              - task: "Accept Transmit\nT1 From XID\nCommand"
            "No":
              - task: "Set Transmit T1 to\nDefault"
          - task: "Add Receive T1\nParameter field to\nXID Response"
        "No": []
      - return
  - subroutine: "Complete T1\nNegotiation"
    steps:
      - decision: "T1\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Transmit T1\nAcceptable\n?"
            "Yes":
              - task: "Accept Receive T1\nfrom XID\nResponse"
            "No":
              - task: "Set Receive T1 to\nDefault"
        "No": []
      - return
