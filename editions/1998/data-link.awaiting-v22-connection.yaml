format: 1
machine: data-link
figure: C4.??
title: Data-link Awaiting v2.2 connection state
state: awaiting-v22-connection
heading: "5 Awaiting v2.2\nConnection"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p113: {page: 113, printed: "103"}
  p114: {page: 114, printed: "104", heading: "1 awaiting\nconnection"}
  p115: {page: 115, printed: "105"}
as_drawn:
  wrong-heading: The rail is headed with another state.
arms:
  - input: "control\nfield\nerror"
    from: lower
    sheet: p113
    steps:
      - output: "DL-ERROR\nindication\n(L)"
        to: upper
      - next: "5 awaiting v2.2\nConnection"
  - input: UI
    from: lower
    sheet: p113
    steps:
      - call: UI check
      - decision: P=1?
        "Yes":
          - output: DM F=1
            to: lower
        "No": []
      - next: "5 awaiting v2.2\nConnection"
  - input: "DL-UNIT-\nDATA\nrequest"
    from: upper
    sheet: p113
    steps:
      - output: UI command
        to: lower
      - next: "5 awaiting v2.2\nConnection"
  - input: "all other\nprimitives"
    from: upper
    sheet: p113
    steps:
      - next: "5 awaiting v2.2\nConnection"
  - input: "all other\nprimitives"
    from: lower
    sheet: p113
    steps:
      - next: "5 awaiting v2.2\nConnection"
  - input: "info not\npremitted\nin frame"
    from: lower
    sheet: p113
    steps:
      - output: "DL-ERROR\nindication\n(M)"
        to: upper
      - next: "5 awaiting v2.2\nConnection"
  - input: "incorrect U\nor S frame\nlength"
    from: lower
    sheet: p113
    steps:
      - output: "DL-ERROR\nindication\n(N)"
        to: upper
      - next: "5 awaiting v2.2\nConnection"
  - input: "DL-CONNECT\nrequest"
    from: upper
    sheet: p114
    steps:
      - task: "discard\nI queue"
      - task: "set Layer 3\ninitiated"
      - next: "5 awaiting v2.2\nConnection"
  - input: "DL-\nDISCONNECT\nRequest"
    from: upper
    sheet: p114
    steps:
      - save: requeue
  - input: SABM
    from: lower
    sheet: p114
    steps:
      - task: F <-- P
      - output: UA
        to: lower
      - next: "1 awaiting\nconnection"
  - input: DISC
    from: lower
    sheet: p114
    steps:
      - task: F <-- P
      - output: DM
        to: lower
      - next: "5 awaiting v2.2\nConnection"
  - input: "DL-DATA\nRequest"
    from: upper
    sheet: p114
    steps:
      - decision: "layer 3\ninitiated ?"
        "Yes": []
        "No":
          - output: "push I\nframe on\nquete"
            to: internal
      - next: "5 awaiting v2.2\nConnection"
  - input: "I frame\npop off\nqueue"
    from: upper
    sheet: p114
    steps:
      - decision: "layer 3\ninitiated ?"
        "Yes": []
        "No":
          - output: "push I\nframe on\nquete"
            to: internal
      - next: "5 awaiting v2.2\nConnection"
  - input: DM
    from: lower
    sheet: p114
    steps:
      - decision: F = 1 ?
        "Yes":
          - task: "discard\nI frame\nqueue"
          - output: "DL-\nDISCONNECT\nIndication"
            to: upper
          - task: stop T1
          - next: 0 disconnected
        "No":
          - next: "5 awaiting v2.2\nConnection"
  - input: UA
    from: upper
    sheet: p115
    steps:
      - decision: F = 1 ?
        "Yes":
          - decision: "layer 3\ninitiated ?"
            "Yes":
              - output: "DL-CONNECT\nConfirm"
                to: upper
            "No":
              - decision: "V(s) =\nV(a) ?"
                "Yes": []
                "No":
                  - task: "discard\nI queue"
                  - output: "DL-CONNECT\nIndication"
                    to: upper
          - task: "stop T1;\nstop T3;\nV(s) <-- 0;\nV(a) <-- 0;\nV(r) <-- 0"
          - call: "select T1\nvalue"
          - next: 3 connected
        "No":
          - output: "DL-ERROR\nIndication\n(D)"
            to: upper
          - next: "5 awaiting v2.2\nConnection"
  - input: "timer T1\nexpiry"
    from: lower
    sheet: p115
    steps:
      - decision: RC = N2 ?
        "Yes":
          - task: "discard\nI frame\nqueue"
          - output: "DL-ERROR\nIndication\n(G)"
            to: upper
          - output: "DL-\nDISCONNECT\nIndication"
            to: upper
          - next: 0 disconnected
        "No":
          - task: RC <-- RC +1
          - output: "SABME\n(P = 1)"
            to: lower
          - call: "select T1\nvalue"
          - task: start T1
          - next: "5 awaiting v2.2\nConnection"
  - input: SABME
    from: lower
    sheet: p115
    steps:
      - task: F <-- P
      - output: UA
        to: lower
      - next: "5 awaiting v2.2\nConnection"
  - input: FRMR
    from: lower
    sheet: p115
    steps:
      - task: "SRT <-- initial\ndefault"
      - task: "TIV <-- 2 +\nSRT"
      - call: "establish\ndata link"
      - task: "set Layer 3\ninitiated"
      - next: "1 awaiting\nconnection"
