format: 1
machine: simplex-physical
figure: C2a.6
title: Simplex physical transmitting state
state: transmitting
heading: 4 transmitting
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p70: {page: 70, printed: "60"}
notes:
  - "NOTE - Normal queue processing is enabled. Digipeat\nqueue processing is suspended."
arms:
  - input: "PH-\nEXPEDITED-\nDATA request"
    from: upper
    steps:
      - output: "add frame to\npriority\nqueue"
        to: internal
      - next: 4 transmitting
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: 4 transmitting
  - input: "PH-SEIZE\nrequest"
    from: internal
    steps:
      - output: "PH-SEIZE\nconfirm"
        to: upper
      - next: 4 transmitting
  - input: frame
    from: upper
    steps:
      - output: frame
        to: lower
      - next: 4 transmitting
  - input: "T107\nexpiry"
    from: upper
    steps:
      - task: "set\ninterrupted"
      - task: "suspend all\nqueue\nprocessing"
        name: suspend-all-queue-processing
      - decision: "priority\nqueue\nempty ?"
        "Yes":
          - task: "stop\nT106"
          - output: "turn off\ntransmitter"
            name: turn-off-transmitter
            to: lower
          - task: "start\nT108"
          - next: 6 receiver start
        "No":
          - task: "resume\nprocessing\ndigipeat queue"
          - task: set digipeating
          - next: 5 digipeating
  - input: "PH-RELEASE\nrequest"
    from: internal
    steps:
      - task: "stop\nT107"
      - task: "clear\ninterrupted"
      - goto: suspend-all-queue-processing
  - input: "T106\nexpiry"
    from: upper
    steps:
      - task: "stop\n107"
      - task: "set\ninterrupted"
      - task: "suspend all\nqueue\nprocessing"
      - goto: turn-off-transmitter
