format: 1
machine: simplex-physical
figure: C2a.2
title: Simple Physical Receiving State
state: receiving
heading: 1 Receiving
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p60: {page: 60}
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "Add frame to\npriority queue"
        to: internal
      - next: 1 Receiving
  - input: "All other\nprimitives"
    from: upper
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: 1 Receiving
  - input: FRAME
    from: lower
    steps:
      - output: "PH-DATA\nIndication"
        to: upper
      - next: 1 Receiving
  - input: Loss of signal
    from: lower
    steps:
      - task: "Start T100\nStart T101"
      - output: "PH-QUIET\nIndication"
        to: upper
      - decision: "Priority\nqueue\nempty?"
        "Yes":
          - next: "2 Transmitter\nsuppression"
        "No":
          - task: Set digipeating
          - call: "Start\ntransmitter"
          - next: 3 Transmitter start
