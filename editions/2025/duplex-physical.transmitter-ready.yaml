format: 1
machine: duplex-physical
figure: C2b.3
title: Duplex Physical Transmitter Ready State
state: transmitter-ready
heading: "0 Transmitter\nReady"
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2b.3.png}
arms:
  - input: "PH-SIEZE\nRequest"
    from: upper
    steps:
      - task: Stsrt T103
      - output: "HW-TON\nRequest"
        to: lower
      - next: 1 Transmitter Start
  - input: "PH-\nRELEASE\nRequest"
    from: upper
    steps:
      - next: "0 Transmitter\nReady"
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: "0 Transmitter\nReady"
