format: 1
machine: data-link
figure: C4.4
title: Data-link awaiting release state
state: awaiting-release
heading: "2 awaiting\nrelease"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p99: {page: 99, printed: "89"}
  p100: {page: 100, printed: "90"}
  p101: {page: 101, printed: "91"}
arms:
  - input: "control\nfield\nerror"
    from: lower
    sheet: p99
    steps:
      - output: "DL-ERROR\nindication\n(L)"
        to: upper
      - next: "2 awaiting\nrelease"
  - input: "info not\npremitted\nin frame"
    from: lower
    sheet: p99
    steps:
      - output: "DL-ERROR\nindication\n(M)"
        to: upper
      - next: "2 awaiting\nrelease"
  - input: "incorrect U\nor S frame\nlength"
    from: lower
    sheet: p99
    steps:
      - output: "DL-ERROR\nindication\n(N)"
        to: upper
      - next: "2 awaiting\nrelease"
  - input: "DL-\nDISCONNECT\nrequest"
    from: upper
    sheet: p99
    steps:
      - output: "DM\n(expedited)"
        to: lower
      - task: stop T1
      - next: 0 disconnected
  - input: SABM
    from: lower
    sheet: p99
    steps:
      - task: F <-- P
      - output: "DM\n(expedited)"
        to: lower
      - next: "2 awaiting\nrelease"
  - input: DISC
    from: lower
    sheet: p99
    steps:
      - task: F <-- P
      - output: "UA\n(expedited)"
        to: lower
      - next: "2 awaiting\nrelease"
  - input: "DL-UNIT-\nDATA"
    from: upper
    sheet: p99
    steps:
      - output: "UI\ncommand"
        to: lower
      - next: "2 awaiting\nrelease"
  - input: "I, RR, RNR, REJ,\nSREJ\ncommands"
    from: lower
    sheet: p100
    steps:
      - decision: P = 1 ?
        "Yes":
          - output: DM F=1
            to: lower
        "No": []
      - next: "2 awaiting\nrelease"
  - input: UI
    from: lower
    sheet: p100
    steps:
      - call: UI check
      - decision: P = 1 ?
        "Yes":
          - output: DM F=1
            to: lower
        "No": []
      - next: "2 awaiting\nrelease"
  - input: "all other\nprimitives"
    from: upper
    sheet: p100
    steps:
      - next: "2 awaiting\nrelease"
  - input: "all other\nprimitives"
    from: lower
    sheet: p100
    steps:
      - next: "2 awaiting\nrelease"
  - input: UA
    from: lower
    sheet: p100
    steps:
      - decision: F = 1 ?
        "Yes":
          - output: "DL-\nDISCONNECT\nconfirm"
            to: upper
          - task: stop T1
          - next: 0 disconnected
        "No":
          - output: "DL-ERROR\nindication\n(D)"
            to: upper
          - next: "2 awaiting\nrelease"
  - input: DM
    from: lower
    sheet: p101
    steps:
      - decision: F = 1 ?
        "Yes":
          - output: "DL-CONNECT\nconfirm"
            to: upper
          - task: stop T1
          - next: 0 disconnected
        "No":
          - next: "2 awaiting\nrelease"
  - input: "timer T1\nexpiry"
    from: lower
    sheet: p101
    steps:
      - decision: RC = N2 ?
        "Yes":
          - output: "DL-ERROR\nindication\n(H)"
            to: upper
          - output: "DL-\nDISCONNECT\nconfirm"
            to: upper
          - next: 0 disconnected
        "No":
          - task: RC <-- RC + 1
          - output: DISC (P = 1)
            to: lower
          - call: "select T1\nvalue"
          - task: start T1
          - next: "2 awaiting\nrelease"
