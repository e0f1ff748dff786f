format: 1
machine: reassembler
figure: C-6.3
title: Reassembler Ready State
state: ready
heading: 0 ready
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p136: {page: 136, printed: "126"}
arms:
  - input: "all other\nDL\nprimitives"
    from: lower
    steps:
      - output: "send\nunmodified\nprimitive"
        to: upper
      - next: 0 ready
  - input: "DL-DATA\nindication"
    from: lower
    steps:
      - decision: "segment\ninfo\nelement\npresent?"
        "Yes":
          - decision: "first\nsegment ?"
            "Yes":
              - task: "allocate buffers\nfor all\nsegments"
              - task: "accumulate\nfirst segment"
              - task: "N <-- number\nof segments\nremaining"
              - task: "start\nTR210"
              - next: "1 reassembling\ndata"
            "No":
              - task: "discard\nsegment"
                name: discard-segment
              - output: "DL error (Z)\nindication"
                to: upper
              - next: 0 ready
        "No":
          - output: "DL-DATA\nindication"
            to: upper
          - next: 0 ready
  - input: "DL-UNIT-\nDATA\nindication"
    from: lower
    steps:
      - decision: "segment\ninfo\nelement\npresent?"
        "Yes":
          - decision: "first\nsegment ?"
            "Yes":
              - task: "allocate buffers\nfor all\nsegments"
              - task: "accumulate\nfirst segment"
              - task: "N <-- number\nof segments\nremaining"
              - task: "start\nTR210"
              - next: "2 reassembling\nunit data"
            "No":
              - goto: discard-segment
        "No":
          - output: "DL-UNIT-DATA\nindiciation"
            to: upper
          - next: 0 ready
