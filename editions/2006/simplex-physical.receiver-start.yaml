format: 1
machine: simplex-physical
figure: C2a.8
title: Simplex Physical Receiver Start State
state: receiver-start
heading: 6 Receiver Start
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p66: {page: 66}
notes:
  - "NOTE – Normal queue\nand digipeat queue\nprocessing is suspended."
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nrequest"
    from: upper
    steps:
      - output: "Add frame to\npriority queue"
        to: internal
      - next: 6 Receiver Start
  - input: "All other\nprimitives"
    from: upper
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: 6 Receiver Start
  - input: T108 Expiry
    from: upper
    steps:
      - task: "Start T100\nStart T101"
      - output: "PH-QUIET\nIndication"
        to: upper
      - next: "2 Transmitter\nsupression"
