format: 1
machine: simplex-physical
figure: C2a.s
title: Simplex Physical Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2a.s.png}
arms:
  - subroutine: "Start\nTransmitter"
    steps:
      - task: "Suspend Priority\nand Normal Queue\nProcessing"
      - task: "Stop All Timer\nExcept T100.\nStart T103."
      - output: "PH-BUSY\nIndication"
        to: upper
      - output: "HW-TON\nRequest"
        to: lower
      - return
  - subroutine: Acquisition
    steps:
      - task: "Set Repeater Up.\nStop All Timers."
      - task: "Suspend Priority\nand Normal Queue\nProcessing"
      - output: "PH-BUSY\nIndication"
        to: upper
      - return
