format: 1
machine: link-multiplexer
figure: C3.3
title: Link Multiplexer seized state
state: seized
heading: 2 seized
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p87: {page: 87, printed: "77"}
notes:
  - Note -- Only the current queue is served in this state
arms:
  - input: "LM-\nEXPEDITED-\nDATA\nrequest"
    from: upper
    steps:
      - output: "PH-\nEXPEDITED-\nDATA\nrequest"
        to: lower
      - next: 0 idle
  - input: "any other\nLM\nprimitive"
    from: upper
    steps:
      - call: "queue\nevent"
      - next: 2 seized
  - input: "LM-DATA\nrequest"
    from: internal
    steps:
      - output: "PH-DATA\nrequest"
        to: lower
      - next: 2 seized
  - input: "LM-SEIZE\nrequest"
    from: internal
    steps:
      - output: "LM-SEIZE\nconfirm"
        to: upper
      - next: 2 seized
  - input: "LM-RELEASE\nrequest"
    from: internal
    steps:
      - call: "finish current\ntransmission"
        name: finish-current-transmission
      - next: 0 idle
  - input: "queue\nempty"
    from: internal
    steps:
      - goto: finish-current-transmission
  - input: "PH-SEIZE\nconfirm"
    from: lower
    steps:
      - next: 2 seized
  - input: "PH-DATA\nindication"
    from: lower
    steps:
      - call: "frame\nreceived"
      - next: 2 seized
  - input: "PH-BUSY\nindication"
    from: lower
    steps:
      - task: "suspend all\nlink layer\ntiming"
      - next: 2 seized
  - input: "PH-QUIET\nindication"
    from: lower
    steps:
      - task: "resume all\nlink layer\ntiming"
      - next: 2 seized
