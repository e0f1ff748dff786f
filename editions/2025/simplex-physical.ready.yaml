format: 1
machine: simplex-physical
figure: C2a.1
title: Simplex Physical Ready State
state: ready
heading: 0 Ready
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2a.1.png}
notes:
  - "NOTE – Normal Queue Processing\nis Enabled, Priority Queue is Empty."
  - "By definition, there\nAre no other primitives"
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "Add to\nPriority\nQueue"
        to: internal
      - task: Set Digipeating
      - call: "Start\nTransmitter"
      - next: 3 Transmitter Start
  - input: "PH-SIEZE\nRequest"
    from: upper
    steps:
      - task: Clear Digipeating
      - call: "Start\nTransmitter"
      - next: 3 Transmitter Start
  - input: "PH-\nRELEASE\nRequest"
    from: upper
    steps:
      - next: 0 Ready
  - input: "PH-DATA\nRequest"
    from: upper
    steps:
      - task: "Discard:\nErroneous\nPrimitive"
      - next: 0 Ready
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: 0 Ready
  - input: T102 Expiry
    from: internal
    steps:
      - task: Clear Repeater Up
      - next: 0 Ready
  - input: "HW-AOS\nIndication"
    from: lower
    steps:
      - call: Acuisition
      - next: 1 Receiving
  - input: "All Other\nPrimitives"
    from: lower
    steps:
      - task: "Discard:\nErroneous\nPrimitive"
      - next: 0 Ready
