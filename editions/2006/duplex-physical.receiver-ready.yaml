format: 1
machine: duplex-physical
figure: C2b.1
title: Duplex Physical Receiver Ready State
state: receiver-ready
heading: 0 Receiver ready
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p71: {page: 71}
arms:
  - input: "Acquisition of\nsignal"
    from: lower
    steps:
      - task: Stop all timers
      - output: "PH-BUSY\nIndication"
        to: upper
      - next: 1 Receiving
  - input: "All other\nprimitives"
    from: lower
    steps:
      - task: "Discard: erroneous\nprimitive"
      - next: 0 Receiver ready
