format: 1
machine: link-multiplexer
figure: C3.2
title: Link Multiplexer Seize Pending State
state: seize-pending
heading: 1 Seize pending
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p81: {page: 81}
notes:
  - "NOTE – Only the current\nqueue is served in this\nstate"
arms:
  - input: "LM-Sieze\nRequest"
    from: internal
    steps:
      - next: 1 Seize pending
  - input: "LM-DATA\nRequest"
    from: internal
    steps:
      - output: "Replace on\ncurrent queue"
        name: replace-on-current-queue
        to: internal
      - task: "Halt processing of\ncurrent queue until\na new state is\nreached"
      - next: 1 Seize pending
  - input: "LM-\nEXPEDITED-\nDATA\nRequest"
    from: internal
    steps:
      - goto: replace-on-current-queue
  - input: "LM-\nRELEASE\nRequest"
    from: internal
    steps:
      - call: "Finish current\ntransmission"
      - next: 0 Idle
  - input: "Any other LM\nprimitive"
    from: upper
    steps:
      - call: Queue event
      - next: 1 Seize pending
  - input: Queue empty
    from: internal
    steps:
      - next: 1 Seize pending
  - input: "PH-SEIZE\nConfirm"
    from: lower
    steps:
      - output: "LM-SEIZE\nConfirm"
        to: upper
      - next: 2 Seized
  - input: "PH_BUSY\nIndication"
    from: lower
    steps:
      - task: "Suspend all link-\nlayer timing"
      - next: 1 Seize pending
  - input: "PH-DATA\nIndication"
    from: lower
    steps:
      - call: "Frame\nreceived"
      - next: 1 Seize pending
  - input: "PH-QUIET\nIndication"
    from: lower
    steps:
      - task: "Resume all link-\nlayer timing"
      - next: 1 Seize pending
