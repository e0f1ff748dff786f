format: 1
machine: link-multiplexer
figure: C3.3
title: Link Multiplexer Seized State
state: seized
heading: 2 Seized
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p82: {page: 82}
notes:
  - "NOTE – Only the current\nqueue is served in this\nstate"
arms:
  - input: "LM-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "PH-\nEXPEDITED-\nDATA\nRequest"
        to: lower
      - next: 2 Seized
  - input: "LM-DATA\nRequest"
    from: internal
    steps:
      - output: "PH-DATA\nRequest"
        to: lower
      - next: 2 Seized
  - input: "LM-SEIZE\nRequest"
    from: internal
    steps:
      - output: "LM-SEIZE\nConfirm"
        to: upper
      - next: 2 Seized
  - input: "LM-\nRELEASE\nRequest"
    from: internal
    steps:
      - call: "Finish current\ntransmission"
        name: finish-current-transmission
      - next: 0 Idle
  - input: Queue empty
    from: internal
    steps:
      - goto: finish-current-transmission
  - input: "Any other LM\nprimitive"
    from: upper
    steps:
      - call: Queue event
      - next: 2 Seized
  - input: "PH-SEIZE\nConfirm"
    from: lower
    steps:
      - next: 2 Seized
  - input: "PH-BUSY\nIndication"
    from: lower
    steps:
      - task: "Suspend all link-\nlayer timing"
      - next: 2 Seized
  - input: "PH-DATA\nIndication"
    from: lower
    steps:
      - call: "Frame\nreceived"
      - next: 2 Seized
  - input: "PH_QUIET\nIndication"
    from: lower
    steps:
      - task: "Resume all link-\nlayer timing"
      - next: 2 Seized
