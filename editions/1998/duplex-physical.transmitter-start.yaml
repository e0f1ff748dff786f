format: 1
machine: duplex-physical
figure: C2b.5
title: Duplex physical transmitter start state
state: transmitter-start
heading: "1 transmitter\nstart"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p78: {page: 78, printed: "68"}
arms:
  - input: "T105\nexpiry"
    from: upper
    steps:
      - decision: "interrupted\n?"
        "Yes":
          - output: "PH-SEIZE\nconfirm"
            to: upper
        "No": []
      - next: 2 transmitting
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: "1 transmitter\nstart"
