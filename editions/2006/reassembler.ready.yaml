format: 1
machine: reassembler
figure: C-6.2
title: Reassembler Ready State
state: ready
heading: 0 Ready
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p128: {page: 128}
arms:
  - input: "DL-DATA\nIndication"
    from: lower
    steps:
      - decision: "Segment\ninfo\nelement\npresent?"
        "Yes":
          - decision: "First\nsegment?"
            "Yes":
              - task: "Allocate buffers for\nall segments\nAccumulate first\nsegment"
              - task: "N <- number for\nsegments\nremaining\nStart TR210"
              - next: "1 Reassembling\ndata"
            "No":
              - task: 'Discard: segment'
                name: discard-segment
              - output: "DL-ERROR\nIndication (Z)"
                to: upper
              - next: 0 Ready
        "No":
          - output: "DL-DATA\nIndication"
            to: upper
          - next: 0 Ready
  - input: "DL-UNIT-\nDATA\nIndication"
    from: lower
    steps:
      - decision: "Segment\ninfo\nelement\npresent?"
        "Yes":
          - decision: "First\nsegment?"
            "Yes":
              - task: "Allocate buffers for\nall segments\nAccumulate first\nsegment"
              - task: "N <- number for\nsegments\nremaining\nStart TR210"
              - next: "2 Reassembling\nunit data"
            "No":
              - goto: discard-segment
        "No":
          - output: "DL-UNIT-\nDATA\nIndication"
            to: upper
          - next: 0 Ready
  - input: "All other DL\nprimitives"
    from: lower
    steps:
      - output: "Send\nunmodified\nprimitive"
        to: upper
      - next: 0 Ready
