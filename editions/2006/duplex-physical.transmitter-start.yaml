format: 1
machine: duplex-physical
figure: C2b.4
title: Duplex Physical Transmitter Start State
state: transmitter-start
heading: 1 Transmitter start
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p74: {page: 74}
arms:
  - input: T105 Expiry
    from: upper
    steps:
      - decision: "Inter-\nrupted?"
        "Yes":
          - output: "PH-SIEZE\nConfirm"
            to: upper
        "No": []
      - next: 2 Transmitting
  - input: "All other\nprimitives"
    from: upper
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: 1 Transmitter start
