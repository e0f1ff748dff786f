format: 1
machine: simplex-physical
figure: C2a.2
title: Simple Physical Receiving State
state: receiving
heading: 1 Receiving
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2a.2.png}
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "Add Frame to\nPriority\nQueue"
        to: internal
      - next: 1 Receiving
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: 1 Receiving
  - input: "HW-DATA\nIndication"
    from: lower
    steps:
      - output: "PH-DATA\nIndication"
        to: upper
      - next: 1 Receiving
  - input: "HW-LOS\nIndication"
    from: lower
    steps:
      - task: "Start T100\nStart T101"
      - output: "PH-QUIET\nIndication"
        to: upper
      - decision: "Priority\nQueue\nEmpty?"
        "Yes":
          - next: "2 Transmitter\nSuppression"
        "No":
          - task: Set Digipeating
          - call: "Start\nTransmitter"
          - next: 3 Transmitter Start
