format: 1
machine: duplex-physical
figure: C2b.3
title: Duplex Physical Transmitter Ready State
state: transmitter-ready
heading: "0 Transmitter\nReady"
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p73: {page: 73}
arms:
  - input: "PH_SIEZE\nRequest"
    from: internal
    steps:
      - task: Start T103
      - output: "Turn on\ntransmitter"
        to: lower
      - next: 1 Transmitter Start
  - input: "PH-\nRELEASE\nRequest"
    from: internal
    steps:
      - next: "0 Transmitter\nReady"
  - input: "All other\nprimitives"
    from: upper
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: "0 Transmitter\nReady"
