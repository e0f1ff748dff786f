format: 1
machine: simplex-physical
figure: C2a.7
title: Simplex Physical Digipeating State
state: digipeating
heading: 5 Digipeating
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p65: {page: 65}
notes:
  - "NOTE – Normal queue\nprocessing is suspended.\nDigipeat queue processing\nis enabled"
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "Add frame to\npriority queue"
        to: internal
      - next: 5 Digipeating
  - input: "All other\nprimitives"
    from: upper
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: 5 Digipeating
  - input: Priority frame
    from: internal
    steps:
      - output: Frame
        to: lower
      - next: 5 Digipeating
  - input: "Priority queue\nempty"
    from: internal
    steps:
      - output: "Turn off\ntransmitter"
        name: turn-off-transmitter
        to: lower
      - task: "Clear digipeating\nStart T108\nSuspend\nprocessing\ndigipeat queue"
      - next: 6 Receiver start
  - input: T106 Expiry
    from: upper
    steps:
      - goto: turn-off-transmitter
