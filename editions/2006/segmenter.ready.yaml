format: 1
machine: segmenter
figure: C-6.1
title: Reassembler Ready State
state: ready
heading: 0 Ready
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p127: {page: 127}
arms:
  - input: "DL-DATA\nRequest"
    from: upper
    steps:
      - decision: "Longer\nthan N!\noctets?"
        "Yes":
          - decision: "Longer\nthan\n(N1*128)?"
            "Yes":
              - output: "DL-ERROR\nIndication (Y)"
                name: dl-error-indication-y
                to: upper
              - next: 0 Ready
            "No":
              - task: "Divide into\nsegments\nInsert segment\ninfo elements at\nstart of each\nsegment"
              - output: "DL-DATA\nRequest"
                name: dl-data-request
                to: lower
              - decision: "All\nsegments\nsent?"
                "Yes":
                  - next: "1 Reassembling\ndata"
                    as_drawn:
                      unknown-state: The machine has no such state.
                "No":
                  - goto: dl-data-request
        "No":
          - output: "DL-DATA\nRequest"
            to: lower
          - next: 0 Ready
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    steps:
      - decision: "Longer\nthan N!\noctets?"
        "Yes":
          - decision: "Longer\nthan\n(N1*128)?"
            "Yes":
              - goto: dl-error-indication-y
            "No":
              - task: "Divide into\nsegments\nInsert segment\ninfo elements at\nstart of each\nsegment"
              - output: "DL-UNIT-\nDATA\nRequest"
                name: dl-unit-data-request
                to: lower
              - decision: "All\nsegments\nsent?"
                "Yes":
                  - next: "2 Reassembling\nunit data"
                    as_drawn:
                      unknown-state: The machine has no such state.
                "No":
                  - goto: dl-unit-data-request
        "No":
          - output: "DL-UNIT-\nDATA\nRequest"
            to: lower
          - next: 0 Ready
  - input: "All other DL\nprimitives"
    from: upper
    steps:
      - output: "Send\nunmodified\nprimitive"
        to: lower
      - next: 0 Ready
