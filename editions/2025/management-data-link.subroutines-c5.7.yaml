format: 1
machine: management-data-link
figure: C5.7
title: MDL Retry (N2) Notification Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc5.7.png}
arms:
  - subroutine: "Initiate Retry\nNotification"
    steps:
      - decision: "N2\nNotification\nRequested?"
        "Yes":
          - task: "Add Receive N2\nParameter field to\nXID Command"
        "No": []
      - return
  - subroutine: "Retry\nNotification\nResponse"
    steps:
      - decision: "N2\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Transmit\nN2\nAcceptable\n?"
            "Yes":
              - task: "Accept Transmit\nN2 From XID\nCommand"
            "No":
              - task: "Set Transmit N2 to\nDefault"
          - task: "Add Receive N2\nParameter field to\nXID Response"
        "No": []
      - return
  - subroutine: "Complete\nRetry\nNotification"
    steps:
      - decision: "N2\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Transmit\nN2\nAcceptable\n?"
            "Yes":
              - task: "Accept Receive\nN2 from XID\nResponse"
            "No":
              - task: "Set Receive N2 to\nDefault"
        "No": []
      - return
