format: 1
machine: simplex-physical
figure: C2a.4
title: Simplex physical transmitter suppression state
state: transmitter-suppression
heading: "2 transmitter\nsuppression"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p68: {page: 68, printed: "58"}
notes:
  - "NOTE - Normal queue and digipeating queue processing\nis suspended"
  - "Note 2 - p is the\npersistance\nparameter in the\nrange 0 to 1"
arms:
  - input: "PH-\nEXPEDITED-\nDATA request"
    from: upper
    steps:
      - output: "add frame to\npriority\nqueue"
        to: internal
      - task: "set\ndigipeating"
      - call: "start\ntransmitter"
      - next: "3 transmitter\nstart"
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: "2 transmitter\nsuppression"
  - input: "T100\nexpiry"
    from: upper
    steps:
      - task: "clear repater\nup"
      - next: "2 transmitter\nsuppression"
  - input: "acquisition\nof signal"
    from: lower
    steps:
      - call: acquisition
      - next: 1 receiving
  - input: "all other\nprimitives"
    from: lower
    steps:
      - task: "discard\nerroneous\nprimitive"
      - next: 0 ready
  - input: "T102\nexpiry"
    from: upper
    steps:
      - decision: "priority\nqueue\nempty ?"
        name: priority-queue-empty
        "Yes":
          - task: "R <- random\nnumber in\nrange 0 to 1"
          - decision: "R < p\n(note 2)"
            "Yes":
              - decision: "interrupted\n?"
                "Yes":
                  - call: "start\ntransmitter"
                  - next: "3 transmitter\nstart"
                "No":
                  - task: "resume\nprocessing\nnormal queue"
                  - next: 0 ready
            "No":
              - task: start T102
              - next: "2 transmitter\nsuppression"
        "No":
          - task: set digipeater
          - call: "start\ntransmitter"
          - next: "3 transmitter\nstart"
  - input: "T101\nexpiry"
    from: upper
    steps:
      - goto: priority-queue-empty
