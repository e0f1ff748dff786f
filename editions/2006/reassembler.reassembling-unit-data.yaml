format: 1
machine: reassembler
figure: C-6.4
title: Reassembler Assembling Unit Data State
state: reassembling-unit-data
heading: "2 Reassembling\nunit data"
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p130: {page: 130}
arms:
  - input: TR210 Expiry
    from: lower
    steps:
      - task: "Discard all\naccumulated\nsegments"
      - output: "DL-ERROR\nIndication (Z)"
        to: upper
      - next: 0 Ready
  - input: "DL-UNIT-\nDATA\nIndication"
    from: lower
    steps:
      - decision: "Segent\nPID\npresent?"
        "Yes":
          - decision: "Next\nsegment?"
            "Yes":
              - decision: "Number\nremaining\nsegments\n== N"
                "Yes":
                  - decision: N == 0
                    "Yes":
                      - task: "Stop TR210\nAssemble last\nsegment to\nprevious"
                      - output: "DL-UNIT-\nDATA\nIndication"
                        to: upper
                      - next: 0 Ready
                    "No":
                      - task: "Restart TR210\nAssemble this\nsegment to\nprevious"
                      - next: "2 Reassembling\nunit data"
                "No": []
            "No": []
        "No": []
      - task: "Discard all\naccumulated\nsegments"
      - output: "DL-ERROR\nIndication (Z)"
        to: upper
      - next: 0 Ready
  - input: "All other DL\nprimitives"
    from: lower
    steps:
      - task: "Discard all\naccumulated\nsegments\nStop TR210"
      - output: "DL-ERROR\nIndication (Z)"
        to: upper
      - save: "Requeue\nprimitive"
      - next: 0 Ready
