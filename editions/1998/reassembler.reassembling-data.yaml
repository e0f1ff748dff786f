format: 1
machine: reassembler
figure: C-6.4
title: Reassembler Assembling Data State
state: reassembling-data
heading: "1 reassembling\ndata"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p137: {page: 137, printed: "127"}
arms:
  - input: "TR210\nexpiry"
    from: lower
    steps:
      - task: "discard all\naccumulated\nsegments"
      - output: "DL-ERROR\nindication (Z)"
        to: upper
      - next: 0 ready
  - input: "DL-DATA\nindication"
    from: lower
    steps:
      - decision: "segment\nPID\npresent?"
        "Yes":
          - decision: "subsequent\nsegment?"
            "Yes":
              - decision: "number\nremaining\nsegments=N?"
                "Yes":
                  - decision: N = 0 ?
                    "Yes":
                      - task: "stop\nTR210"
                      - task: "assemble last\nsegment to\nprevious"
                      - output: "DL-DATA\nindication"
                        to: upper
                      - next: 0 ready
                    "No":
                      - task: "restart\nTR210"
                      - task: "assemble this\nsegment to\nprevious"
                      - next: "1 reassembling\ndata"
                "No": []
            "No": []
        "No": []
      - task: "discard all\naccumlated\nsegments"
      - task: "stop\nTR210"
      - output: "DL-ERROR\nindication (Z)"
        to: upper
      - next: 0 ready
        name: 0-ready
  - input: "all other DL\nprimitives"
    from: lower
    steps:
      - task: "discard all\naccumulated\nsegments"
      - task: "stop\nTR210"
      - output: "DL-ERROR\nindiciation (Z)"
        to: upper
      - save: "save\nreceived DL\nprimitive"
      - goto: 0-ready
