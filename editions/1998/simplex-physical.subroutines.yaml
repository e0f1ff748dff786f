format: 1
machine: simplex-physical
figure: C2a.9
title: Simplex physical subroutines C-2-A-12
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p72: {page: 72, printed: "62"}
arms:
  - subroutine: "start\ntransmitter"
    steps:
      - task: "suspend\npriority queue\nprocessing"
      - task: "suspend all\nnormal queue\nprocessing"
      - task: "stop all timers\nexpect T100"
      - task: "start\nT103"
      - output: "PH-BUSY\nindiciation"
        to: upper
      - output: "turn on\ntransmitter"
        to: lower
      - return: null
  - subroutine: acquisition
    steps:
      - task: set repeater up
      - task: stop all timers
      - task: "suspend\npriority queue\nprocessing"
      - task: "syspend normal\nqueue\nprocessing"
      - output: "PH-BUSY\nindiciation"
        to: upper
      - return: null
