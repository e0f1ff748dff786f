format: 1
machine: simplex-physical
figure: C2a.6
title: Simplex Physical Transmitting State
state: transmitting
heading: 4 Transmitting
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p64: {page: 64}
notes:
  - "NOTE – Normal queue\nprocessing is enabled.\nDigipeat queue processing\nis suspended."
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "Add frame to\npriority queue"
        to: internal
      - next: 4 Transmitting
  - input: "All other\nprimitives"
    from: upper
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: 4 Transmitting
  - input: "PH-SIEZE\nRequest"
    from: internal
    steps:
      - output: "PH-SIEZE\nConfirm"
        to: upper
      - next: 4 Transmitting
  - input: Frame
    from: upper
    steps:
      - output: Frame
        to: lower
      - next: 4 Transmitting
  - input: T107 Expiry
    from: upper
    steps:
      - task: Set interrupted
      - task: "Suspend all queue\nprocessing"
        name: suspend-all-queue-processing
      - decision: "Priority\nqueue\nempty?"
        "Yes":
          - task: Stop T106
          - output: "Turn off\ntransmitter"
            name: turn-off-transmitter
            to: lower
          - task: Start T108
          - next: 6 Receiver start
        "No":
          - task: "Resume\nprocessing\ndigipeat queue\nSet digipeating"
          - next: 5 Digipeating
  - input: "PH_RELEAS\nE request"
    from: internal
    steps:
      - task: "Stop T107\nClear interrupted"
      - goto: suspend-all-queue-processing
  - input: T106 Expiry
    from: upper
    steps:
      - task: "Stop T107\nSet interrupted\nSuspend all queue\nprocessing"
      - goto: turn-off-transmitter
