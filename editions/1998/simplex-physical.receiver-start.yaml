format: 1
machine: simplex-physical
figure: C2a.8
title: Simplex physical receiver start state
state: receiver-start
heading: 6 receiver start
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p72: {page: 72, printed: "62"}
notes:
  - "NOTE - Normal queue and digipeat queue processing is\nsuspended."
arms:
  - input: "PH-\nEXPEDITED-\nDATA request"
    from: upper
    steps:
      - output: "add frame to\npriority\nqueue"
        to: internal
      - next: 6 receiver start
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: 6 receiver start
  - input: "T108\nexpiry"
    from: upper
    steps:
      - task: "start\nT100"
      - task: "start\nT101"
      - output: "PH-QUIET\nindication"
        to: upper
      - next: "2 transmitter\nsuspression"
