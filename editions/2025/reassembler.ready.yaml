format: 1
machine: reassembler
figure: C-6.2
title: Reassembler Ready State
state: ready
heading: 0 Ready
read:
  by: model
  how: Two independent readings that agreed on the drawing; the figure number follows the caption.
sheets:
  a: {image: figc6.2.png}
arms:
  - input: "DL-DATA\nIndication"
    from: lower
    steps:
      - decision: "Segment\nHeader\nPresent?"
        "Yes":
          - decision: "First\nSegment?"
            "Yes":
              - task: "Allocate Buffers for\nAll Segments\nAccumulate First\nSegment"
              - task: "N ← Remaining\nSegment Number\nStart TR210"
              - next: "1 Reassembling\nData"
            "No":
              - task: "Discard: Segment"
                name: discard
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
      - decision: "Segment\nHeader\nPresent?"
        "Yes":
          - decision: "First\nSegment?"
            "Yes":
              - task: "Allocate Buffers for\nAll Segments\nAccumulate First\nSegment"
              - task: "N ← Remaining\nSegment Number\nStart TR210"
              - next: "2 Reassembling\nUnit Data"
            "No":
              - goto: discard
        "No":
          - output: "DL-UNIT-\nDATA\nIndication"
            to: upper
          - next: 0 Ready
  - input: "All Other DL\nPrimitives"
    from: lower
    steps:
      - output: "Send\nUnmodified\nPrimitive"
        to: upper
      - next: 0 Ready
