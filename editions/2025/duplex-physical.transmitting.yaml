format: 1
machine: duplex-physical
figure: C2b.5
title: Duplex Physical Transmitting State
state: transmitting
heading: 2 Transmitting
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2b.5.png}
arms:
  - input: "PH-SIEZE\nRequest"
    from: upper
    steps:
      - output: "PH-SIEZE\nConfirm"
        to: upper
      - next: 2 Transmitting
  - input: "PH-\nRELEASE\nRequest"
    from: upper
    steps:
      - task: "Clear Interrupted\nStop T107"
      - output: "HW-TOFF\nRequest"
        to: lower
        name: turn-off
      - next: "0 Transmitter\nReady"
  - input: T107 Expiry
    from: internal
    steps:
      - task: Set Interrupted
      - goto: turn-off
  - input: "PH-DATA\nRequest"
    from: upper
    steps:
      - output: "HW-DATA\nRequest"
        to: lower
        name: send
      - next: 2 Transmitting
  - input: "PH-\nEXPEDITED_\nDATA\nRequest"
    from: upper
    steps:
      - goto: send
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: 2 Transmitting  # The line to this state starts 16 pixels below the box above.
