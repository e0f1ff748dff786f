format: 1
machine: link-multiplexer
figure: C3.2
title: Link Multiplexer Size Pending State
state: seize-pending
heading: 1 Sieze Pending
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc3.2.png}
notes:
  - "NOTE – Only the Current\nQueue is Served in this State"
arms:
  - input: "LM-SIEZE\nRequest"
    from: upper
    steps:
      - next: 1 Sieze Pending
  - input: "LM-DATA\nRequest"
    from: upper
    steps:
      - output: "Replace on\nCurrent\nQueue"
        to: internal
        name: replace
      - next: 1 Sieze Pending
  - input: "LM-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - goto: replace
  - input: "LM-\nRELEASE\nRequest"
    from: upper
    steps:
      - call: "Finish\nCurrent\nTransmission"
      - next: 0 Idle
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - call: Queue Event
      - next: 1 Sieze Pending
  - input: "Current\nQueue Empty"
    from: internal
    steps:
      - next: 1 Sieze Pending
  - input: "PH-SIEZE\nConfirm"
    from: lower
    steps:
      - output: "LM-SIEZE\nConfirm"
        to: upper
      - next: 2 Sized
        as_drawn:
          unknown-state: The machine has no such state.
  - input: "PH-DATA\nIndication"
    from: lower
    steps:
      - call: "Frame\nReceived"
      - next: 1 Sieze Pending
  - input: "PH-BUSY\nIndication"
    from: lower
    steps:
      - task: "Suspend All Link\nLayer Timing"
      - next: 1 Sieze Pending
  - input: "PH-Quiet\nIndication"
    from: lower
    steps:
      - task: "Resume All Link\nLayer Timing"
      - next: 1 Sieze Pending
