format: 1
machine: simplex-physical
figure: C2a.3
title: Simplex physical receiving state
state: receiving
heading: 1 receiving
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p67: {page: 67, printed: "57"}
arms:
  - input: "PH-\nEXPEDITED-\nDATA request"
    from: upper
    steps:
      - output: "add frame to\npriority\nqueue"
        to: internal
      - next: 1 receiving
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: 1 receiving
  - input: FRAME
    from: lower
    steps:
      - output: "PH-DATA\nindication"
        to: upper
      - next: 1 receiving
  - input: "loss\nof signal"
    from: lower
    steps:
      - task: "start\nT100"
      - task: "start\nT101"
      - output: "PH-QUIET\nindication"
        to: upper
      - decision: "priority\nqueue\nempty ?"
        "Yes":
          - next: "2 transmitter\nsuppression"
        "No":
          - task: set digipeating
          - call: "start\ntransmitter"
          - next: "3 transmitter\nstart"
