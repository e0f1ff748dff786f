format: 1
machine: data-link
figure: C4.3
title: Data-link awaiting connection state
state: awaiting-connection
heading: "1 awaiting\nconnection"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p96: {page: 96, printed: "86"}
  p97: {page: 97, printed: "87"}
  p98: {page: 98, printed: "88"}
arms:
  - input: "control\nfield\nerror"
    from: lower
    sheet: p96
    steps:
      - output: "DL-ERROR\nindication\n(L)"
        to: upper
      - next: "1 awaiting\nconnection"
  - input: "info not\npremitted\nin frame"
    from: lower
    sheet: p96
    steps:
      - output: "DL-ERROR\nindication\n(M)"
        to: upper
      - next: "1 awaiting\nconnection"
  - input: "incorrect U\nor S frame\nlength"
    from: lower
    sheet: p96
    steps:
      - output: "DL-ERROR\nindication\n(N)"
        to: upper
      - next: "1 awaiting\nconnection"
  - input: "DL-CONNECT\nrequest"
    from: upper
    sheet: p96
    steps:
      - task: "discard\nqueue"
      - task: "set\nlayer 3\ninitiated"
      - next: "1 awaiting\nconnection"
  - input: "DL-\nDISCONNECT\nrequest"
    from: upper
    sheet: p96
    steps:
      - save: requeue
  - input: SABM
    from: lower
    sheet: p96
    steps:
      - task: F <-- P
      - output: UA
        to: lower
      - next: "1 awaiting\nconnection"
  - input: DISC
    from: lower
    sheet: p96
    steps:
      - task: F <-- P
      - output: DM
        to: lower
      - next: "1 awaiting\nconnection"
  - input: "DL-DATA\nrequest"
    from: upper
    sheet: p97
    steps:
      - decision: "layer 3\ninitiated ?"
        "Yes": []
        "No":
          - output: "push\nframe on\nqueue"
            to: internal
      - next: "1 awaiting\nconnection"
  - input: "frame\npop off\nqueue"
    from: internal
    sheet: p97
    steps:
      - decision: "layer 3\ninitiated ?"
        "Yes": []
        "No":
          - output: "push\nframe on\nqueue"
            to: internal
      - next: "1 awaiting\nconnection"
  - input: UI
    from: lower
    sheet: p97
    steps:
      - call: UI check
      - decision: P = 1 ?
        "Yes":
          - input: DM F=1
            as_drawn:
              misplaced-symbol: It is drawn in this shape.
            from: lower
        "No": []
      - next: "1 awaiting\nconnection"
  - input: "DL-UNIT-\nDATA\nrequest"
    from: upper
    sheet: p97
    steps:
      - output: "UI\ncommand"
        to: lower
      - next: "1 awaiting\nconnection"
  - input: "all other\nprimitives"
    from: upper
    sheet: p97
    steps:
      - next: "1 awaiting\nconnection"
  - input: "all other\nprimitives"
    from: lower
    sheet: p97
    steps:
      - next: "1 awaiting\nconnection"
  - input: DM
    from: lower
    sheet: p98
    steps:
      - decision: F = 1 ?
        "Yes":
          - task: "discard\nframe\nqueue"
          - output: "DL-\nDISCONNECT\nindication"
            to: upper
          - task: stop T1
          - next: 0 disconnected
        "No":
          - next: "1 awaiting\nconnection"
  - input: UA
    from: lower
    sheet: p98
    steps:
      - decision: F = 1 ?
        "Yes":
          - decision: "layer 3\ninitiated ?"
            "Yes":
              - output: "DL-CONNECT\nconfirm"
                to: upper
            "No":
              - decision: "V(s) =\nV(a) ?"
                "Yes": []
                "No":
                  - task: "discard\nqueue"
                  - output: "DL-CONNECT\nindiciation"
                    to: upper
          - task: "stop T1\nstop T3\nV(s) <-- 0\nV(a) <-- 0\nV(r) <-- 0"
          - call: "select T1\nvalue"
          - next: 3 connected
        "No":
          - output: "DL-ERROR\nindication\n(D)"
            to: upper
          - next: "1 awaiting\nconnection"
  - input: "timer T1\nexpiry"
    from: lower
    sheet: p98
    steps:
      - decision: RC = N2 ?
        "Yes":
          - task: "discard\nframe\nqueue"
          - output: "DL-ERROR\nindication\n(g)"
            to: upper
          - output: "DL-\nDISCONNECT\nindiciation"
            to: upper
          - next: 0 disconnected
        "No":
          - task: RC <-- RC + 1
          - output: SABM (P = 1)
            to: lower
          - call: "select T1\nvalue"
          - task: start T1
          - next: "1 awaiting\nconnection"
  - input: SABME
    from: lower
    sheet: p98
    steps:
      - task: F <-- P
      - task: DM
      - next: "5 awaiting\nconnect 2.2"
