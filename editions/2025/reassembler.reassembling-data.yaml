format: 1
machine: reassembler
figure: C-6.3
title: Assembling Data State
state: reassembling-data
heading: "1 Reassembling\nData"
read:
  by: model
  how: Two independent readings that agreed on the drawing; the figure number follows the caption.
sheets:
  a: {image: figc6.3.png}
arms:
  - input: TR210 Expiry
    from: lower
    steps:
      - task: "Discard All\nAccumulated\nSegments\nFree all Allocated\nBuffers"
        name: discard
      - output: "DL-ERROR\nIndication (Z)"
        to: upper
      - next: 0 Ready
  - input: "DL-DATA\nIndication"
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
                      - output: "DL-DATA\nIndication"
                        to: upper
                      - next: 0 Ready
                    "No":
                      - task: "Restart TR210\nAssemble This\nSegment to\nPrevious"
                      - next: "1 Reassembling\nData"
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
      - next: "1 Reassembling\nData"
