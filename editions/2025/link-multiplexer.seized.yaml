format: 1
machine: link-multiplexer
figure: C3.3
title: Link Multiplexer Seized State
state: seized
heading: 1 Sieze Pending
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc3.3.png}
notes:
  - "NOTE – Only the Current\nQueue is Served in this State"
as_drawn:
  wrong-heading: The rail is headed with another state.
arms:
  - input: "LM-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "PH-\nEXPEDITED-\nDATA\nRequest"
        to: lower
      - next: 1 Siezed
        as_drawn:
          unknown-state: The machine has no such state.
  - input: "LM-DATA\nRequest"
    from: upper
    steps:
      - output: "PH-DATA\nRequest"
        to: lower
      - next: 1 Siezed
        as_drawn:
          unknown-state: The machine has no such state.
  - input: "LM-SIEZE\nRequest"
    from: upper
    steps:
      - output: "LM-SIEZE\nConfirm"
        to: upper
      - next: 1 Siezed
        as_drawn:
          unknown-state: The machine has no such state.
  - input: "LM-\nRELEASE\nRequest"
    from: upper
    steps:
      - call: "Finish\nCurrent\nTransmission"
        name: finish
      - next: 0 Idle
  - input: "Current\nQueue Empty"
    from: internal
    steps:
      - goto: finish
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - call: Queue Event
      - next: 0 Idle
  - input: "PH-SIEZE\nConfirm"
    from: lower
    steps:
      - next: 2 Seized
  - input: "PH-DATA\nIndication"
    from: lower
    steps:
      - call: "Frame\nReceived"
      - next: 1 Siezed
        as_drawn:
          unknown-state: The machine has no such state.
  - input: "PH-BUSY\nIndication"
    from: lower
    steps:
      - task: "Suspend All Link\nLayer Timing"
      - next: 1 Siezed
        as_drawn:
          unknown-state: The machine has no such state.
  - input: "PH-Quiet\nIndication"
    from: lower
    steps:
      - task: "Resume All Link\nLayer Timing"
      - next: 1 Siezed
        as_drawn:
          unknown-state: The machine has no such state.
