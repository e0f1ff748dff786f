format: 1
machine: simplex-physical
figure: C2a.5
title: Simple Physical Transmitting State
state: transmitting
heading: 4 Transmitting
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2a.5.png}
notes:
  - "NOTE – Normal queue Processing is Enabled,\nPriority Queue Processing is Suspended."
arms:
  - input: "PH_EXPEDIT\nED-DATA\nRequest"
    from: upper
    steps:
      - output: "Add Frame to\nPriority\nQueue"
        to: internal
      - next: 4 Transmitting
  - input: "PH-SIEZE\nRequest"
    from: upper
    steps:
      - output: "PH-SIEZE\nConfirm"
        to: upper
      - next: 4 Transmitting
  - input: "PH-DATA\nRequest"
    from: upper
    steps:
      - output: "HW-DATA\nRequest"
        to: lower
      - next: 4 Transmitting
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: 4 Transmitting
  - input: T106 Expiry
    from: internal
    steps:
      - task: "Stop T107\nSet Interrupted\nSuspend All\nQueue Processing"
      - output: "Turn Off\nTransmitter"
        to: lower
        name: turn-off
      - task: "Start T106 (T108?)"
      - next: 6 Receiver Start
  - input: T107 Expiry
    from: internal
    steps:
      - task: Set Interrupted
      - task: "Suspend All\nQueue Processing"
        name: suspend
      - decision: "Priority\nQueue\nEmpty?"
        "Yes":
          - task: Stop T106
          - goto: turn-off
        "No":
          - task: "Resume\nProcessing Priority\nQueue\n(Set Digipeating)"
          - next: 5 Digipeating
  - input: "PH-\nRELEASE\nRequest"
    from: upper
    steps:
      - task: "Stop T107\nClear Interrupted"
      - goto: suspend
