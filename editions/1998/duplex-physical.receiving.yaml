format: 1
machine: duplex-physical
figure: C2b.3
title: Duplex physical receiving state
state: receiving
heading: 1 receiving
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p77: {page: 77, printed: "67"}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: frame
    from: lower
    steps:
      - output: "PH-DATA\nindication"
        to: upper
      - next: 1 receiving
  - input: "loss of\nsignal"
    from: lower
    steps:
      - output: "PH-QUIET\nindication"
        to: upper
      - next: 0 receiving
        as_drawn:
          unknown-state: The machine has no such state.
