format: 1
machine: duplex-physical
figure: C2b.1
title: Duplex Physical Receiver Ready State
state: receiver-ready
heading: 0 Receiver Ready
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2b.1.png}
arms:
  - input: "HW-AOS\nIndication"
    from: lower
    steps:
      - task: Stop All Timers
      - output: "PH-BUSY\nIndication"
        to: upper
      - next: 1 Receiving
  - input: "All Other\nPrimitives"
    from: lower
    steps:
      - task: "Discard:\nErroneous\nPrimitive"
      - next: 0 Receiver Ready
