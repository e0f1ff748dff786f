format: 1
machine: data-link
figure: C4.1
title: Data-Link Disconnected State
state: disconnected
heading: 0 Disconnected
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  p88: {page: 88}
  p89: {page: 89}
arms:
  - input: "DL-\nCONNECT\nRequest"
    from: upper
    sheet: p88
    steps:
      - output: "DL-DISCON\nNECT\nConfirm"
        to: upper
      - next: 0 Disconnected
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    sheet: p88
    steps:
      - output: UI Command
        to: lower
      - next: 0 Disconnected
  - input: "DL-\nCONNECT\nRequest"
    as_drawn:
      duplicate-input: Two columns have this input.
    from: upper
    sheet: p88
    steps:
      - task: "SRT ← Initial\nDefault\nT1V ← 2 * SRT"
      - call: "Establish\ndata link"
      - task: Set layer3 initiated
      - next: "1 Awaiting\nconnection"
  - input: "All other\nprimitives"
    from: upper
    sheet: p88
    steps:
      - next: 0 Disconnected
  - input: "Control field\nerror"
    from: lower
    sheet: p88
    steps:
      - output: "DL-ERROR\nIndication\n(L)"
        to: upper
      - next: 0 Disconnected
  - input: "Info not\npermitted in\nfarme"
    from: lower
    sheet: p88
    steps:
      - output: "DL-ERROR\nIndication\n(M)"
        to: upper
      - next: 0 Disconnected
  - input: "Incorrect U or\nS frame\nlengthol field\nerror"
    from: lower
    sheet: p88
    steps:
      - output: "DL-ERROR\nIndication\n(N)"
        to: upper
      - next: 0 Disconnected
  - input: UA
    from: lower
    sheet: p88
    steps:
      - output: "DL-ERROR\nIndication\n(C, D)"
        to: upper
      - next: 0 Disconnected
  - input: UI
    from: lower
    sheet: p89
    steps:
      - call: UI check
      - decision: "P == 1?"
        "Yes":
          - output: DM F=1
            to: lower
        "No": []
      - next: 0 Disconnected
  - input: DISC
    from: lower
    sheet: p89
    steps:
      - task: F ← P
      - output: DM
        to: lower
      - next: 0 Disconnected
  - input: SABM
    from: lower
    sheet: p89
    steps:
      - task: F ← P
      - decision: "Able to\nestablish?"
        "Yes":
          - task: Set version 2.0
            as_drawn:
              subroutine-in-task: The box has no side bars.
          - output: UA
            to: lower
            name: accept
          - call: "Clear\nexception\nconditions"
          - task: "V(s) ← 0\nV(a) ← 0\nV® ← 0"
          - output: "DL-\nCONNECT\nIndication"
            to: upper
          - task: "SRT ← initial\ndefault\nT1V ← 2 * SRT\nStart T3"
          - next: 3 Connected
        "No":
          - output: DM
            to: lower
          - next: 0 Disconnected
  - input: SABME
    from: lower
    sheet: p89
    steps:
      - task: F ← P
      - decision: "Able to\nestablish?"
        "Yes":
          - task: Set version 2.2
            as_drawn:
              subroutine-in-task: The box has no side bars.
          - goto: accept
        "No":
          - output: DM
            to: lower
          - next: 0 Disconnected
  - input: "All other\ncommands"
    from: lower
    sheet: p89
    steps:
      - task: F ← P
      - output: DM
        to: lower
      - next: 0 Disconnected
  - input: "All other\nprimitives"
    from: lower
    sheet: p89
    steps:
      - task: Discard primitive
      - next: 0 Disconnected
