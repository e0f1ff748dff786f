format: 1
machine: duplex-physical
figure: C2b.5
title: Duplex Physical Transmitting State
state: transmitting
heading: 2 Transmitting
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p75: {page: 75}
arms:
  - input: "PH_SIEZE\nRequest"
    from: upper
    steps:
      - output: "PH_SIEZE\nConfirm"
        to: upper
      - next: 2 Transmitting
  - input: "PH_RELEAS\nE Request"
    from: internal
    steps:
      - task: "Clear interrupted\nStop T107"
      - output: "Turn off\ntransmitter"
        name: turn-off-transmitter
        to: lower
      - next: "0 Transmitter\nready"
  - input: T107 Expiry
    from: internal
    steps:
      - task: Set interrupted
      - goto: turn-off-transmitter
  - input: "PH-DATA\nRequest"
    from: internal
    steps:
      - output: Frame
        name: frame
        to: lower
      - next: 2 Transmitting
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: internal
    steps:
      - goto: frame
  - input: "All other\nprimitives"
    from: upper
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: 2 Transmitting
