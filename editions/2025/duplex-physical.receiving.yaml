format: 1
machine: duplex-physical
figure: C2b.2
title: Duplex Physical Receiving State
state: receiving
heading: 1 Receiving
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2b.2.png}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "HW-DATA\nIndication"
    from: lower
    steps:
      - output: "PH-DATA\nIndication"
        to: upper
      - next: 1 Receiving
  - input: "HW-LOS\nIndication"
    from: lower
    steps:
      - output: "PH-QUIET\nIndication"
        to: upper
      - next: 0 Receiver Ready
