format: 1
machine: simplex-physical
figure: C2a.6
title: Simplex Physical Digipeating State
state: digipeating
heading: 5 Digipeating
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2a.6.png}
notes:
  - "NOTE – Normal Queue Processing is Suspended,\nPriority Queue Processing is Enabled."
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "HW-DATA\nRequest"
        to: lower
      - next: 5 Digipeating
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: 5 Digipeating
  - input: "Priority\nQueue Empty"
    from: internal
    steps:
      - goto: turn-off
  - input: T106 Expiry
    from: internal
    steps:
      - output: "HW-TOFF\nRequest"
        to: lower
        name: turn-off
      - task: "Clear Digipeating\n(Start T100)\n(Start T108)\nSuspend\nProcessing Priority\nQueue"
      - next: 6 Receiver Start
