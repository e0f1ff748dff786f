format: 1
machine: duplex-physical
figure: C2b.4
title: Duplex Physical Transmitter Start State
state: transmitter-start
heading: 1 Transmitter Start
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2b.4.png}
arms:
  - input: T105 Expiry
    from: internal
    steps:
      - decision: "Interrup-\nted?"
        "Yes": []
        "No":
          - output: "PH-SIEZE\nConfirm"
            to: upper
      - next: 2 Transmitting
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: 1 Transmitter Start
