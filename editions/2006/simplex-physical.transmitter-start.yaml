format: 1
machine: simplex-physical
figure: C2a.5
title: Simplex Physical Transmitter Start State
state: transmitter-start
heading: 3 Transmitter start
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p63: {page: 63}
notes:
  - "NOTE – Normal queue\nand digipeating queue\nprocessing are suspended"
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "Add frame to\npriority queue"
        to: internal
      - next: 3 Transmitter start
  - input: "All other\nprimitives"
    from: upper
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: 3 Transmitter start
  - input: T100 Expiry
    from: upper
    steps:
      - task: Clear repeater up
      - next: 3 Transmitter start
  - input: T104 Expiry
    from: upper
    steps:
      - task: "Set repeater up\nStart T105"
      - next: 3 Transmitter start
  - input: T103 Expiry
    from: upper
    steps:
      - decision: "Repeater\nup?"
        "Yes":
          - task: Start T105
          - next: 3 Transmitter start
        "No":
          - task: Start T104
          - next: 3 Transmitter start
  - input: T105 Expiry
    from: upper
    steps:
      - task: Start T106
      - decision: "Digipeat-\ning?"
        "Yes":
          - task: "Resume\nprocessing priority\nqueue"
          - next: 5 Digipeating
        "No":
          - task: Start T107
          - decision: "Inter-\nrupted?"
            "Yes": []
            "No":
              - output: "PH-SIEZE\nConfirm"
                to: upper
          - task: "Resume\nprocessing normal\nqueue"
          - next: 4 Transmitting
