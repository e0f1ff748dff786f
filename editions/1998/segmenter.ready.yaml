format: 1
machine: segmenter
figure: C-6.2
title: Segmenter Ready State
state: ready
heading: 0 ready
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p135: {page: 135, printed: "125"}
arms:
  - input: "DL-DATA\nrequest"
    from: upper
    steps:
      - decision: "longer than\nN1 octets ?"
        "Yes":
          - decision: "longer than\n(N1*128)?"
            "Yes":
              - output: "DL-ERROR\nindication\n(Y)"
                to: upper
              - next: 0 ready
            "No":
              - task: "divide into\nsegments"
              - task: "insert segments\ninfo elements at\nstart of each\nsegment"
              - output: "DL-DATA\nrequest"
                name: dl-data-request
                to: lower
              - decision: "all\nsegments\nsent?"
                "Yes":
                  - next: 0 ready
                "No":
                  - goto: dl-data-request
        "No":
          - output: "DL-DATA\nrequest"
            to: lower
          - next: 0 ready
  - input: "DL-UNIT\n-DATA\nindication"
    from: upper
    steps:
      - decision: "longer than\nN1 octets ?"
        "Yes":
          - decision: "longer than\n(N1*128)?"
            "Yes":
              - output: "DL-ERROR\nindication\n(Y)"
                to: upper
              - next: 0 ready
            "No":
              - task: "divide into\nsegments"
              - task: "insert segments\ninfo elements at\nstart of each\nsegment"
              - output: "DL-UNIT-DATA\nrequest"
                name: dl-unit-data-request
                to: lower
              - decision: "all\nsegments\nsent?"
                "Yes":
                  - next: 0 ready
                "No":
                  - goto: dl-unit-data-request
        "No":
          - output: "DL-UNIT-DATA\nrequest"
            to: lower
          - next: 0 ready
  - input: "all other DL\nprimitives"
    from: upper
    steps:
      - output: "send\nunmodified\nprimitive"
        to: lower
      - next: 0 ready
