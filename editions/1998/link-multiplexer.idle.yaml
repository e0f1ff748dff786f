format: 1
machine: link-multiplexer
figure: C3.1
title: Link Multiplexer idle state
state: idle
heading: 0 idle
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p85: {page: 85, printed: "75"}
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
      - next: 0 idle
  - input: "LM-DATA\nrequest"
    from: internal
    steps:
      - output: "PH-SEIZE\nrequest"
        name: ph-seize-request
        to: lower
      - task: "current DL\n<--\nrequesting DL"
      - output: "move all\nevents\nsubmitted by\ncurrent\ndatalink\nto the\ncurrent queue"
        to: internal
      - next: 1 seize pending
  - input: "LM-SEIZE\nrequest"
    from: internal
    steps:
      - goto: ph-seize-request
  - input: "LM-RELEASE\nrequest"
    from: internal
    steps:
      - next: 0 idle
  - input: "queue\nempty"
    from: internal
    steps:
      - output: "move all\nevents which\nare now in\nthe served\nqueue onto the\nawaiting\nqueue"
        to: internal
      - task: "clear served\nDL list"
      - next: 0 idle
  - input: "PH-SEIZE\nconfirm"
    from: lower
    steps:
      - output: "PH-RELEASE\nrequest"
        to: lower
      - next: 0 idle
  - input: "PH-DATA\nindication"
    from: lower
    steps:
      - call: "frame\nreceived"
      - next: 0 idle
  - input: "PH-BUSY\nindication"
    from: lower
    steps:
      - task: "suspend all\nlink layer\ntiming"
      - next: 0 idle
  - input: "PH-QUIET\nindication"
    from: lower
    steps:
      - task: "resume all\nlink layer\ntiming"
      - next: 0 idle
