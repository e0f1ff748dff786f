format: 1
machine: link-multiplexer
figure: C3.2
title: Link Multiplexer seize pending state
state: seize-pending
heading: 1 seize pending
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p86: {page: 86, printed: "76"}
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
      - next: 1 seize pending
  - input: "LM-DATA\nrequest"
    from: internal
    steps:
      - output: "replace on\ncurrent\nqueue"
        to: internal
      - task: "halt processing\nof the current\nqueue until a\nnew state is\nreached"
      - next: 1 seize pending
  - input: "LM-SEIZE\nrequest"
    from: internal
    steps:
      - next: 1 seize pending
  - input: "LM-RELEASE\nrequest"
    from: internal
    steps:
      - call: "finish current\ntransmission"
      - next: 0 idle
  - input: "queue\nempty"
    from: internal
    steps:
      - next: 1 seize pending
  - input: "PH-SEIZE\nconfirm"
    from: lower
    steps:
      - output: "LM-SEIZE\nconfirm"
        to: upper
      - next: 2 seized
  - input: "PH-DATA\nindication"
    from: lower
    steps:
      - call: "frame\nreceived"
      - next: 1 seize pending
  - input: "PH-BUSY\nindication"
    from: lower
    steps:
      - task: "suspend all\nlink layer\ntiming"
      - next: 1 seize pending
  - input: "PH-QUIET\nindication"
    from: lower
    steps:
      - task: "resume all\nlink layer\ntiming"
      - next: 1 seize pending
