format: 1
machine: link-multiplexer
figure: C3.1
title: Link Multiplexer Idle State
state: idle
heading: 0 Idle
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc3.1.png}
arms:
  - input: "LM-\nRELEASE\nRequest"
    from: upper
    steps:
      - next: 0 Idle
  - input: "LM-DATA\nRequest"
    from: upper
    steps:
      - output: "PH-SIEZE\nRequest"
        to: lower
        name: seize
      - task: "Current DL ←\nRequesting DL"
      - output: "Move all\nevents\nsubmitted by\ncurrent DL to\nCurrent\nQueue"
        to: internal
      - next: 1 Sieze Pending
  - input: "LM-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - goto: seize
  - input: "LM-SIEZE\nRequest"
    from: upper
    steps:
      - goto: seize
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - call: Queue Event
      - next: 0 Idle
  - input: Queue Empty
    from: internal
    steps:
      - output: "Move all\nevents in\nServed\nQueue to\nAwaiting\nQueue"
        to: internal
      - task: "Clear Served DL\nList"
      - next: 0 Idle
  - input: "PH-SIEZE\nConfirm"
    from: lower
    steps:
      - output: "PH-\nRELEASE\nRequest"
        to: lower
      - next: 0 Idle
  - input: "PH-DATA\nIndication"
    from: lower
    steps:
      - call: "Frame\nReceived"
      - next: 0 Idle
  - input: "PH-BUSY\nIndication"
    from: lower
    steps:
      - task: "Suspend Link\nLayer Timing"
      - next: 0 Idle
  - input: "PH-QUIET\nIndication"
    from: lower
    steps:
      - task: "Resume Link\nLayer Timing"
      - next: 0 Idle
