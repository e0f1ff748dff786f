format: 1
machine: segmenter
figure: C-6.1
title: Segmenter Ready State
state: ready
heading: 0 Ready
read:
  by: model
  how: Two independent readings that agreed on the drawing; the figure number follows the caption.
sheets:
  a: {image: figc6.1.png}
arms:
  - input: "DL-DATA\nRequest"
    from: upper
    steps:
      - decision: "Longer\nthan N1\nOctets?"
        "Yes":
          - decision: "Longer\nthan (N1*\n128)?"
            "Yes":
              - output: "DL-ERROR\nIndication (Y)"
                to: upper
                name: too-long
              - next: 0 Ready
            "No":
              - task: "Divide into\nSegments\nInsert Segment\nheader into each\nsegment"
              - output: "DL-DATA\nRequest"
                to: lower
                name: send-data
              - decision: "All\nSegments\nSent?"
                "Yes":
                  - next: "1 Reassembling\nData"
                    as_drawn:
                      unknown-state: The machine has no such state.
                "No":
                  - goto: send-data
        "No":
          - output: "DL-DATA\nRequest"
            to: lower
          - next: 0 Ready
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    steps:
      - decision: "Longer\nthan N1\nOctets?"
        "Yes":
          - decision: "Longer\nthan (N1*\n128)?"
            "Yes":
              - goto: too-long
            "No":
              - task: "Divide into\nSegments\nInsert Segment\nheader into each\nsegment"
              - output: "DL-UNIT-\nDATA\nRequest"
                to: lower
                name: send-unit-data
              - decision: "All\nSegments\nSent?"
                "Yes":
                  - next: "1 Reassembling\nUnit Data"
                    as_drawn:
                      unknown-state: The machine has no such state.
                "No":
                  - goto: send-unit-data
        "No":
          - output: "DL-UNIT-\nDATA\nRequest"
            to: lower
          - next: 0 Ready
  - input: "All Other DL\nPrimitives"
    from: upper
    steps:
      - output: "Send\nUnmodified\nPrimitive"
        to: lower
      - next: 0 Ready
