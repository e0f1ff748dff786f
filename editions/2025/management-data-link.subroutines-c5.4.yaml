format: 1
machine: management-data-link
figure: C5.4
title: MDL Optional Functions Negotiation Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc5.4.png}
arms:
  - subroutine: "Initiate OF\nNegotiation"
    steps:
      - decision: "OF\nNegotiation\nRequested?"
        "Yes":
          - task: "Select Required\nFunctions\nAdd Receive OF\nParameter field to\nXID Command"
        "No": []
      - return
  - subroutine: "OF\nNegotiation\nResponse"
    steps:
      - decision: "OF\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Modulo 128\nAcceptable\n?"
            "Yes":
              - task: Set Extended
            "No":
              - task: Set Normal
          - decision: "SREJ/REJ\nAcceptable\n?"
            "Yes":
              - task: "Set Selective\nReject/Reject"
            "No":
              - decision: "SREJ\nAcceptable\n?"
                "Yes":
                  - task: "Set Selective\nReject"
                "No":
                  - task: Set Implicit Reject
          - task: "Add Receive OF\nParameter field to\nXID Response"
        "No": []
      - return
  - subroutine: "Complete OF\nNegotiation"
    steps:
      - decision: "OF\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Modulo 128\nAcceptable\n?"
            "Yes":
              - task: Set Extended
            "No":
              - task: Set Normal
          - decision: "SREJ/REJ\nAcceptable\n?"
            "Yes":
              - task: "Set Selective\nReject/Reject"
            "No":
              - decision: "SREJ\nAcceptable\n?"
                "Yes":
                  - task: "Set Selective\nReject"
                "No":
                  - task: Set Implicit Reject
        "No": []
      - return
