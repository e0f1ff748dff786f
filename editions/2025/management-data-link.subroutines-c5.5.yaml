format: 1
machine: management-data-link
figure: C5.5
title: MDL N1 Notification Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc5.5.png}
arms:
  - subroutine: "Initiate N1\nNotification"
    steps:
      - decision: "N1\nNotification\nRequested?"
        "Yes":
          - task: "Add Receive N1\nParameter field to\nXID Command"
        "No": []
      - return
  - subroutine: "N1\nNotification\nResponse"
    steps:
      - decision: "N1\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Transmit\nN1\nAcceptable\n?"
            "Yes":
              - task: "Accept Transmit\nN1 From XID\nCommand"
            "No":
              - task: "Set Transmit N1 to\nDefault"
          - task: "Add Receive N1\nParameter field to\nXID Response"
        "No": []
      - return
  - subroutine: "Complete N1\nNotification"
    steps:
      - decision: "N1\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Transmit\nN1\nAcceptable\n?"
            "Yes":
              - task: "Accept Receive\nN1 from XID\nResponse"
            "No":
              - task: "Set Receive N1 to\nDefault"
        "No": []
      - return
