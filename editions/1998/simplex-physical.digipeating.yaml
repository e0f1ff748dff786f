format: 1
machine: simplex-physical
figure: C2a.7
title: Simplex physical digipeating state
state: digipeating
heading: 5 digipeating
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p71: {page: 71, printed: "61"}
notes:
  - "NOTE - Normal queue processing is suspended. Digipeat\nqueue processing is enabled."
arms:
  - input: "PH-\nEXPEDITED-\nDATA request"
    from: upper
    steps:
      - output: "add frame to\npriority\nqueue"
        to: internal
      - next: 5 digipeating
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: 5 digipeating
  - input: "priority\nframe"
    from: internal
    steps:
      - output: frame
        to: lower
      - next: 5 digipeating
  - input: "priority\nqueue\nempty"
    from: internal
    steps:
      - output: "turn\noff\ntransmitter"
        name: turn-off-transmitter
        to: lower
      - task: "clear\ndigipeating"
      - task: "start\nT108"
      - task: "suspend\nprocessing\ndigipeat queue"
      - next: 6 receiver start
  - input: "T106\nexpiry"
    from: upper
    steps:
      - goto: turn-off-transmitter
