format: 1
machine: duplex-physical
figure: C2b.6
title: Duplex physical transmitting state
state: transmitting
heading: 2 transmitting
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p79: {page: 79, printed: "69"}
arms:
  - input: "PH-SEIZE\nrequest"
    from: upper
    steps:
      - output: "PH-SEIZE\nconfirm"
        to: upper
      - next: 2 transmitting
  - input: "PH-RELEASE\nrequest"
    from: internal
    steps:
      - task: "clear\ninterrupted,\nstop T107"
      - output: "turn off\ntransmitter"
        name: turn-off-transmitter
        to: lower
      - next: "0 transmitter\nready"
  - input: "T107\nexpiry"
    from: internal
    steps:
      - task: "set\ninterrupted"
      - goto: turn-off-transmitter
  - input: "PH-DATA\nrequest"
    from: internal
    steps:
      - output: frame
        name: frame
        to: lower
      - next: 2 transmitting
  - input: "PH-\nEXPEDITED-\nDATA request"
    from: internal
    steps:
      - goto: frame
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: 2 transmitting
