format: 1
machine: duplex-physical
figure: C2b.2
title: Duplex physical receiver ready state
state: receiver-ready
heading: "0 receiver\nready"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p77: {page: 77, printed: "67"}
arms:
  - input: "acquisition\nof signal"
    from: lower
    steps:
      - task: stop all timers
      - output: "PH-BUSY\nindication"
        to: upper
      - next: 1 receiving
  - input: "all other\nprimitives"
    from: lower
    steps:
      - task: "discard\nerronous\nprimitive"
      - next: "0 receiver\nready"
