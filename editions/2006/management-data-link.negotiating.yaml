format: 1
machine: management-data-link
figure: C5.2
title: Management Data-link Negotiating State
state: negotiating
heading: 1 Negotiating
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p115: {page: 115}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "MDL-\nNEGOTIATE\nRequest"
    from: upper
    steps:
      - save: Requeue
  - input: TM201 Expiry
    from: upper
    steps:
      - task: RC ← RC + 1
      - decision: "AC >\nNM201?"
        "Yes":
          - output: "MDL-ERROR\nIndication (C)"
            to: upper
          - next: 0 Ready
        "No":
          - output: "Retransmit\nXID\ncommand"
            to: lower
          - task: Start TM201
          - next: 1 Negotiating
  - input: "XID\ncommand"
    from: lower
    steps:
      - save: Requeue
  - input: XID response
    from: lower
    steps:
      - decision: F == 1?
        "Yes":
          - call: "Complete\nclasses of\nprocedures\nnegotiation"
          - call: "Complete\noptional\nfunctions\nnegotiation"
          - call: "Complete N1\nnotification"
          - call: "Complete\nwindow\nnotification"
          - call: "Complete\nretry\nnegotiation"
          - call: "Complete T1\nnegotiation"
          - task: Stop TM201
          - output: "MDL-\nNEGOTIATE\nConfirm"
            to: upper
          - next: 0 Ready
        "No":
          - output: "MDL-ERROR\nIndication (D)"
            to: upper
          - next: 1 Negotiating
  - input: "FRMR\nresponse"
    from: lower
    steps:
      - decision: "XID\nrejected?"
        "Yes":
          - task: "Set segmentor off\nSet version 2.0\ndefaults"
          - output: "MDL-ERROR\nIndication (E)"
            to: upper
        "No": []
      - next: 0 ready
