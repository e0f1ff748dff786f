format: 1
machine: management-data-link
figure: C5.6
title: MDL Window Notification Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc5.6.png}
arms:
  - subroutine: "Initiate\nWindow\nNotification"
    steps:
      - decision: "k\nNotification\nRequested?"
        "Yes":
          - task: "Add Receive k\nParameter field to\nXID Command"
        "No": []
      - return
  - subroutine: "Window\nNotification\nResponse"
    steps:
      - decision: "k\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Transmit k\nAcceptable\n?"
            "Yes":
              - task: "Accept Transmit k\nFrom XID\nCommand"
            "No":
              - task: "Set Transmit k to\nDefault"
          - task: "Add Receive k\nParameter field to\nXID Response"
        "No": []
      - return
  - subroutine: "Complete\nWindow\nNotification"
    steps:
      - decision: "k\nParameter\nField\nPresent?"
        "Yes":
          - decision: "Transmit k\nAcceptable\n?"
            "Yes":
              - task: "Accept Receive k\nfrom XID\nResponse"
            "No":
              - task: "Set Receive k to\nDefault"
        "No": []
      - return
