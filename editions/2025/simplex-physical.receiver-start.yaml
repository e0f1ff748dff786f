format: 1
machine: simplex-physical
figure: C2a.7
title: Simplex Physical Receiver Start State
state: receiver-start
heading: 6 Receiver Start
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2a.7.png}
notes:
  - "NOTE – Normal and Priority\nQueue Processing is Suspended."
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "Add Frame to\nPriority\nQueue"
        to: internal
      - next: 6 Receiver Start
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: 6 Receiver Start
  - input: "T106 Expiry\nOr T108?"
    from: internal
    steps:
      - task: "Start T100\nStart T101"
      - output: "PH-QUIET\nIndication"
        to: upper
      - next: "2 Transmitter\nSuppression"
