format: 1
machine: duplex-physical
figure: C2b.4
title: Duplex physical transmitter ready state
state: transmitter-ready
heading: "0 transmitter\nready"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p78: {page: 78, printed: "68"}
arms:
  - input: "PH-SIEZE\nrequest"
    from: internal
    steps:
      - task: start T103
      - output: "turn on\ntransmitter"
        to: lower
      - next: "1 transmitter\nstart"
  - input: "PH-RELEASE\nrequest"
    from: internal
    steps:
      - next: "0 transmitter\nready"
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: "0 transmitter\nready"
