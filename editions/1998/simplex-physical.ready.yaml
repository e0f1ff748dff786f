format: 1
machine: simplex-physical
figure: C2a.2
title: Simplex physical ready state
state: ready
heading: 0 ready
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p66: {page: 66, printed: "56"}
notes:
  - "NOTE - Normal queue processing is enabled. Digipeater\nqueue is empty"
arms:
  - input: "PH-\nEXPEDITED-\nDATA request"
    from: upper
    steps:
      - output: "add frame to\npriority\nqueue"
        to: internal
      - task: set digipeating
      - call: "start\ntransmitter"
      - next: "3 transmitter\nstart"
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: 0 ready
  - input: "PH-SEIZE\nrequest"
    from: internal
    steps:
      - task: "clear\ndigipeating"
      - call: "start\ntransmitter"
      - next: "3 transmitter\nstart"
  - input: "PH-RELEASE\nrequest"
    from: internal
    steps:
      - next: 0 ready
  - input: "PH-DATA\nrequest"
    from: internal
    steps:
      - task: "discard\nerroneous\nprimitive"
      - next: 0 ready
  - input: "T102\nexpiry"
    from: upper
    steps:
      - task: "clear\nrepeater\nup"
      - next: 0 ready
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
