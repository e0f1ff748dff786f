format: 1
machine: data-link
figure: C4.3
title: Data Link Awaiting Release State
state: awaiting-release
heading: "2 Awaiting\nRelease"
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc4.3.png}
arms:
  - input: "DL-\nDISCONNEC\nT Request"
    from: upper
    steps:
      - output: "Expedited\nDM"
        to: lower
        coloured: {red: [Expedited]}
      - next: "2 Awaiting\nRelease"
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    steps:
      - output: UI Command
        to: lower
      - next: "2 Awaiting\nRelease"
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - next: "2 Awaiting\nRelease"
  - input: "Control Field\nError"
    from: lower
    steps:
      - output: "DL-ERROR\nIndication (L)"
        to: upper
      - next: "2 Awaiting\nRelease"
  - input: "Info Not\nPermitted in\nFrame"
    from: lower
    steps:
      - output: "DL-ERROR\nIndication (M)"
        to: upper
      - next: "2 Awaiting\nRelease"
  - input: "U or S Frame\nLength Error"
    from: lower
    steps:
      - output: "DL-ERROR\nIndication (N)"
        to: upper
      - next: "2 Awaiting\nRelease"
  - input: SABM
    from: lower
    steps:
      - task: "F ← P"
        colour: red
      - output: "Expedited\nDM"
        to: lower
        coloured: {red: [Expedited]}
      - next: "2 Awaiting\nRelease"
  - input: SABME
    from: lower
    steps:
      - task: "F ← P"
        colour: red
      - output: "Expedited\nDM"
        to: lower
        coloured: {red: [Expedited]}
      - next: "2 Awaiting\nRelease"
  - input: DISC
    from: lower
    steps:
      - task: "F ← P"
      - output: Expedited UA
        to: lower
        coloured: {red: [Expedited]}
      - next: "2 Awaiting\nRelease"
  - input: DM
    from: lower
    steps:
      - decision: "F == 1?"
        "Yes":
          - output: "DL-\nDISCONNEC\nT Confirm"
            to: upper
            coloured: {green: [Confirm]}
          - task: Stop T1
          - next: 0 Disconnected
        "No":
          - line: green
          - goto: stay
  - input: UI
    from: lower
    steps:
      - call: UI Check
      - decision: "P == 1?"
        name: poll
        colour: green
        "Yes":
          - line: green
          - output: "DM F = 1"
            to: lower
            colour: green
          - line: green
        "No": []
      - next: "2 Awaiting\nRelease"
        name: stay
        colour: green
  - input: "I, RR, RNR,\nREJ or SREJ\nCommands"
    from: lower
    coloured: {green: ["I, RR, RNR,", REJ, Commands], red: [or SREJ]}
    steps:
      - line: green
      - goto: poll
  - input: "Timer T1\nExpiry"
    from: lower
    steps:
      - decision: "RC ==\nN2?"
        "Yes":
          - output: "DL-ERROR\nIndication (G)"
            to: upper
          - output: "DL-\nDISCONNEC\nT Indication"
            to: upper
          - next: 0 Disconnected
        "No":
          - task: "RC ← RC + 1"
          - output: "DISC (P = 1)"
            to: lower
          - call: "Select T1\nValue"
          - task: Start T1
          - next: "2 Awaiting\nRelease"
  - input: UA
    from: lower
    steps:
      - decision: "F == 1?"
        "Yes":
          - output: "DL-\nDISCONNEC\nT Confirm"
            to: upper
          - task: Stop T1
          - next: 0 Disconnected
        "No":
          - output: "DL-ERROR\nIndication (D)"
            to: upper
            coloured: {green: ["(D)"]}
          - next: "2 Awaiting\nRelease"
  - input: "All Other\nPrimitives"
    from: lower
    steps:
      - next: "2 Awaiting\nRelease"
