format: 1
machine: link-multiplexer
figure: C3.1
title: Link Multiplexer Idle State
state: idle
heading: 0 Idle
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p80: {page: 80}
arms:
  - input: "LM-\nRELEASE\nRequest"
    from: internal
    steps:
      - next: 0 Idle
  - input: "LM-DATA\nRequest"
    from: internal
    steps:
      - output: "PH-SEIZE\nRequest"
        name: ph-seize-request
        to: lower
      - task: "Current DL <-\nrequesting DL"
      - output: "Move all events\nsubmitted by\ncurrent data link\nto current queue"
        to: internal
      - next: 1 Seize pending
  - input: "LM-\nEXPEDITED-\nDATA\nRequest"
    from: internal
    steps:
      - goto: ph-seize-request
  - input: "LM-SEIZE\nRequest"
    from: internal
    steps:
      - goto: ph-seize-request
  - input: "Any other LM\nprimitive"
    from: upper
    steps:
      - call: Queue event
      - next: 0 Idle
  - input: Queue empty
    from: internal
    steps:
      - output: "Move all\nevents in\nserved queue\nto awaiting\nqueue"
        to: internal
      - task: "Clear served DL\nlist"
      - next: 0 Idle
  - input: "PH-SEIZE\nConfirm"
    from: lower
    steps:
      - output: "PH-\nRELEASE\nRequest"
        to: lower
      - next: 0 Idle
  - input: "PH-BUSY\nIndication"
    from: lower
    steps:
      - task: "Suspend all link-\nlayer timing"
      - next: 0 Idle
  - input: "PH-DATA\nIndication"
    from: lower
    steps:
      - call: "Frame\nreceived"
      - next: 0 Idle
  - input: "PH-QUIET\nIndication"
    from: lower
    steps:
      - task: "Resume all data-\nlink timing"
      - next: 0 Idle
