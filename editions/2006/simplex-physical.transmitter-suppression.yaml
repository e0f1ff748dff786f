format: 1
machine: simplex-physical
figure: C2a.3
title: Simplex Physical Transmitter Suppression State
state: transmitter-suppression
heading: "2 Transmitter\nsuppression"
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p61: {page: 61}
  p62: {page: 62, figure: C2a.4}
notes:
  - "NOTE – Normal queue\nand digipeating queue\nprocessing is suspended"
  - "NOTE 2 – p is the\npersistance parameter in\nthe range 0 to 1"
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    sheet: p61
    steps:
      - output: "Add frame to\npriority queue"
        to: internal
      - task: Set digipeating
      - call: "Start\ntransmitter"
      - next: 3 Transmitter start
  - input: "All other\nprimitives"
    from: upper
    sheet: p61
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: "2 Transmitter\nsuppression"
  - input: T100 Expiry
    from: upper
    sheet: p61
    steps:
      - task: Clear repeater up
      - next: "2 Transmitter\nsuppression"
  - input: "Acquisition of\nsignal"
    from: lower
    sheet: p61
    steps:
      - call: Acquisition
      - next: 1 Receiving
  - input: "All other\nprimitives"
    from: lower
    sheet: p61
    steps:
      - task: "Discard: erroneous\nprimitive"
      - next: 0 Ready
  - input: T102 Expiry
    from: upper
    sheet: p61
    steps:
      - decision: "Priority\nqueue\nempty?"
        name: priority-queue-empty
        "Yes":
          - task: "R <- Random\nnumber in range 0\nto 1"
          - decision: "R < p\n(note 2)"
            sheet: p62
            "Yes":
              - decision: "Inter-\nrupted?>"
                "Yes":
                  - call: "Start\ntransmitter"
                  - next: 3 Transmitter start
                "No":
                  - task: "Resume\nprocessing normal\nqueue"
                  - next: 0 Ready
            "No":
              - task: Start T102
              - next: "2 Transmitter\nsuppression"
        "No":
          - task: Set digipeater
          - call: "Start\ntransmitter"
          - next: 3 Transmitter start
  - input: T101 Expiry
    from: upper
    sheet: p61
    steps:
      - goto: priority-queue-empty
