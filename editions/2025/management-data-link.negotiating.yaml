format: 1
machine: management-data-link
figure: C5.2
title: Manage Data Link Negotiating State
state: negotiating
heading: 1 Negotiating
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc5.2.png}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "MDL-\nNEGOTIATE\nRequest"
    from: upper
    steps:
      - save: Requeue
      - next: 1 Negotiating
        name: stay
  - input: TM201 Expiry
    from: upper
    steps:
      - task: "RC ← RC + 1"
      - decision: "AC >\nNM201?"
        "Yes":
          - output: "MDL-ERROR\nIndication (C)"
            to: upper
          - next: 0 Ready
        "No":
          - output: "Retransmit\nXID\nCommand"
            to: lower
          - task: Start TM 201
          - next: 0 Ready
  - input: "XID\nCommand"
    from: lower
    steps:
      - save: Requeue
      - goto: stay
  - input: "XID\nResponse"
    from: lower
    steps:
      - decision: "F == 1?"
        "Yes":
          - call: "Complete\nClasses of\nProcedures\nNegotiation"
          - call: "Complete\nOptional\nFunctions\nNegotiation"
          - call: "Complete N1\nNegotiation"
          - call: "Complete\nWindow\nNegotiation"
          - call: "Complete\nRetry\nNegotiation"
          - call: "Complete T1\nNegotiation"
          - task: Stop TM201
          - output: "MDL-\nNEGOTIATE\nConfirm"
            to: upper
          - next: 0 Ready
        "No":
          - output: "MDL-ERROR\nIndication (D)"
            to: upper
          - next: 1 Negotiating
  - input: "FRMR\nResponse"
    from: lower
    steps:
      - decision: "XID\nRejected?"
        "Yes":
          - task: "Set Segmentor Off\nSet Version 2.0\nDefaults"
          - output: "MDL-ERROR\nIndication (E)"
            to: upper
        "No": []
      - next: 0 Ready
