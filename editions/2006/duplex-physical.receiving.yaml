format: 1
machine: duplex-physical
figure: C2b.2
title: Duplex Physical Receiving State
state: receiving
heading: 1 Receiving
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p72: {page: 72}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: frame
    from: lower
    steps:
      - output: "PH_DATA\nIndication"
        to: upper
      - next: 1 Receiving
  - input: Loss of signal
    from: lower
    steps:
      - output: "PH_QUIET\nIndication"
        to: upper
      - next: 0 Receiver ready
