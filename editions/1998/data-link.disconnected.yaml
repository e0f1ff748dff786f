format: 1
machine: data-link
figure: C4.2
title: Data-link disconnected state
state: disconnected
heading: 0 disconnected
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p94: {page: 94, printed: "84"}
  p95: {page: 95, printed: "85"}
arms:
  - input: "control\nfield\nerror"
    from: lower
    sheet: p94
    steps:
      - output: "DL-ERROR\nindication\n(L)"
        to: upper
      - next: 0 disconnected
  - input: "info not\npremitted\nin frame"
    from: lower
    sheet: p94
    steps:
      - output: "DL-ERROR\nindication\n(M)"
        to: upper
      - next: 0 disconnected
  - input: "incorrect U\nor S frame\nlength"
    from: lower
    sheet: p94
    steps:
      - output: "DL-ERROR\nindication\n(N)"
        to: upper
      - next: 0 disconnected
  - input: UA
    from: lower
    sheet: p94
    steps:
      - output: "DL-ERROR\nindication\n(C, D)"
        to: upper
      - next: 0 disconnected
  - input: DM
    from: lower
    sheet: p94
    steps:
      - next: 0 disconnected
  - input: UI
    from: lower
    sheet: p94
    steps:
      - call: UI Check
      - decision: P = 1 ?
        "Yes":
          - output: DM F=1
            to: lower
        "No": []
      - next: 0 disconnected
  - input: "DL-\nDISCONNECT\nrequest"
    from: upper
    sheet: p94
    steps:
      - output: "DL-\nDISCONNECT\nconfirm"
        to: upper
      - next: 0 disconnected
  - input: DISC
    from: lower
    sheet: p94
    steps:
      - task: F <-- P
      - output: DM
        to: lower
      - next: 0 disconnected
  - input: "DL-UNIT-\nDATA\nrequest"
    from: upper
    sheet: p94
    steps:
      - output: UI command
        to: lower
      - next: 0 disconnected
  - input: "all other\ncommands"
    from: lower
    sheet: p95
    steps:
      - task: F <-- P
      - output: DM
        to: lower
      - next: 0 disconnected
  - input: "all other\nprimitives"
    from: upper
    sheet: p95
    steps:
      - next: 0 disconnected
  - input: "all other\nprimitives"
    from: lower
    sheet: p95
    steps:
      - next: 0 disconnected
  - input: "DL-CONNECT\nrequest"
    from: upper
    sheet: p95
    steps:
      - task: "SAT <--\ninitial\ndefault"
      - task: "TIV <--\n2 * SAT"
      - call: "establish\ndata link"
      - task: "set layer 3\ninitiated"
      - next: "1 awaiting\nconnection"
  - input: SABM
    from: lower
    sheet: p95
    steps:
      - task: F <-- P
      - decision: "able to\nestablish ?"
        "Yes":
          - task: "set\nversion 2.0"
            as_drawn:
              subroutine-in-task: The box has no side bars.
          - output: UA
            name: ua
            to: lower
          - call: "clear\nexception\nconditions"
          - task: "V(s) <-- 0\nV(a) <-- 0\nV(r) <-- 0"
          - output: "DL-CONNECT\nindication"
            to: upper
          - task: "SRT <--\ninitial default"
          - task: "TIV <--\n2 * SRT"
          - task: start T3
          - next: 3 connected
        "No":
          - output: DM
            to: lower
          - next: 0 disconnected
  - input: SABME
    from: lower
    sheet: p95
    steps:
      - task: F <-- P
      - decision: "able to\nestablish ?"
        "Yes":
          - task: "set\nversion 2.2"
            as_drawn:
              subroutine-in-task: The box has no side bars.
          - goto: ua
        "No":
          - output: DM
            to: lower
          - next: 0 disconnected
