format: 1
machine: management-data-link
figure: C5.2
title: Management Data-link negotiating state
state: negotiating
heading: 1 negotiating
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p123: {page: 123, printed: "113"}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "MDL-\nNEGOTIATE\nrequest"
    from: upper
    steps:
      - save: ""
        as_drawn:
          unknown-label: The symbol is empty.
  - input: "XID\ncommand"
    from: lower
    steps:
      - save: ""
        as_drawn:
          unknown-label: The symbol is empty.
  - input: "TM201\nexpiry"
    from: upper
    steps:
      - task: RC <-- RC+1
      - decision: "AC >\nNM201 ?"
        "Yes":
          - output: "MDL-ERROR\nindication\n(C)"
            to: upper
          - next: 0 ready
        "No":
          - output: "retransmit\nXID command"
            to: lower
          - task: start TM201
          - next: 1 negotiating
  - input: "XID\nresponse"
    from: lower
    steps:
      - decision: F = 1 ?
        "Yes":
          - call: "complete\nclasses of\nprocedures\nnegotiation"
          - call: "complete\noptional\nfunctions\nnegotiation"
          - call: "complete N1\nnotification"
          - call: "complete\nwindow\nnotification"
          - call: "complete\nretry\nnegotiation"
          - call: "complete T1\nnegotiation"
          - task: stop TM201
          - output: "MDL-\nNEGOTIATE\nconfirm"
            to: upper
          - next: 0 ready
        "No":
          - output: "MDL-ERROR\nindiciation\n(D)"
            to: upper
          - next: 1 negotiating
  - input: "FRMR\nresponse"
    from: lower
    steps:
      - decision: "XID\nrejected"
        "Yes":
          - task: "set segmentor\noff set version\n2.0 defaults"
          - output: "MDL-ERROR\nindication\n(E)"
            to: upper
          - next: 0 ready
        "No":
          - next: 0 ready
