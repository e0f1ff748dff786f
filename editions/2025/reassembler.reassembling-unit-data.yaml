format: 1
machine: reassembler
figure: C-6.4
title: Assembling Unit Data State
state: reassembling-unit-data
heading: "2 Reassembling\nUnit Data"
read:
  by: model
  how: Two independent readings that agreed on the drawing; the figure number follows the caption.
sheets:
  a: {image: figc6.4.png}
arms:
  - input: TR210 Expiry
    from: lower
    steps:
      - task: "Discard All\nAccumulated\nSegments\nFree all Allocated\nBuffers"
        name: discard
      - output: "DL-ERROR\nIndication (Z)"
        to: upper
      - next: 0 Ready
  - input: "DL-UNIT-\nDATA\nIndication"
    from: lower
    steps:
      - decision: "Segment\nPID\nPresent?"
        "Yes":
          - decision: "Next\nSegment?"
            "Yes":
              - decision: "Remainin\ng\nSegments\n== N?"
                "Yes":
                  - decision: "N == 0?"
                    "Yes":
                      - task: "Stop TR210\nAssemble Last\nSegment to\nPrevious"
                      - output: "DL-UNIT-\nDATA\nIndication"
                        to: upper
                      - next: 0 Ready
                    "No":
                      - task: "Restart TR210\nAssemble This\nSegment to\nPrevious"
                      - next: "2 Reassembling\nUnit Data"
                "No":
                  - goto: discard
            "No":
              - goto: discard
        "No":
          - goto: discard
  - input: "All Other DL\nPrimitives"
    from: lower
    steps:
      - output: "Send\nUnmodified\nPrimitive"
        to: upper
      - next: "2 Reassembling\nUnit Data"
