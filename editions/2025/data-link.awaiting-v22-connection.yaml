format: 1
machine: data-link
figure: C4.6
title: Data Link Awaiting V2.2 Connection State
state: awaiting-v22-connection
heading: "5 Awaiting V2.2\nConnection"
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc4.6a.jpeg, figure: C4.6a}
  b: {image: figc4.6b.png, figure: C4.6b}
arms:
  - input: "DL-\nDISCONNEC\nT Request"
    from: upper
    sheet: a
    steps:
      - save: "Requeue\nRequest"
  - input: "DL-\nCONNECT\nRequest"
    from: upper
    sheet: a
    steps:
      - task: "Discard Queue\nSet Layer 3\nInitiated"
      - next: "5 Awaiting V2.2\nConnection"
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    sheet: a
    steps:
      - output: UI Command
        to: lower
      - next: "5 Awaiting V2.2\nConnection"
  - input: "DL-DATA\nRequest"
    from: upper
    sheet: a
    steps:
      - decision: "Layer 3\nInitiated?"
        name: data
        "Yes": []
        "No":
          - output: "Push Frame\nOnto Queue"
            to: internal
      - next: "5 Awaiting V2.2\nConnection"
  - input: "I Frame Pops\nOff Queue"
    from: upper
    sheet: a
    steps:
      - goto: data
  - input: "All Other\nPrimitives"
    from: upper
    sheet: a
    steps:
      - next: "5 Awaiting V2.2\nConnection"
  - input: "Control Field\nError"
    from: lower
    sheet: a
    steps:
      - output: "DL-ERROR\nIndication (L)"
        to: upper
      - next: "5 Awaiting V2.2\nConnection"
  - input: "Info Field\nPermitted In\nFrame"
    from: lower
    sheet: a
    steps:
      - output: "DL-ERROR\nIndication (M)"
        to: upper
      - next: "5 Awaiting V2.2\nConnection"
  - input: "U or S Frame\nLength Error"
    from: lower
    sheet: a
    steps:
      - output: "DL-ERROR\nIndication (N)"
        to: upper
      - next: "5 Awaiting V2.2\nConnection"
  - input: UI
    from: lower
    sheet: a
    steps:
      - call: UI Check
      - decision: "P == 1?"
        "Yes": []
        "No":
          - output: "DM\n(F = 1)"
            to: lower
      - next: "5 Awaiting V2.2\nConnection"
  - input: DM
    from: lower
    sheet: a
    steps:
      - decision: "F == 1?"
        "Yes":
          - task: "Discard I frame\nQueue"
          - output: "DL-\nDISCONNEC\nT Indication"
            to: upper
          - task: Stop T1
          - next: 0 Disconnected
        "No":
          - next: "1 Awaiting\nConnection"
  - input: UA
    from: lower
    sheet: b
    steps:
      - decision: "F == 1?"
        "Yes": []
        "No":
          - output: "DL-ERROR\nIndication (D)"
            to: upper
          - next: "5 Awaiting V2.2\nConnection"
      - decision: "Layer 3\nInitiated?"
        "Yes": []
        "No":
          - decision: "V(s) ==\nV(a)?"
            "Yes":
              - goto: reset
            "No":
              - task: "SRT ← Initial\nDefault\nT1V ← 2 * SRT\nStart T3"
      - output: "DL-\nCONNECT\nConfirm"
        to: upper
      - task: "Stop T1\nStart T3\nV(s) ← 0\nV(a) ← 0\nV(r) ← 0"
        name: reset
        coloured: {green: [Start T3]}
      - call: "Select T1\nValue"
      - output: "MDL-\nNEGOTIATE\nRequest"
        to: internal
        colour: green
      - next: 3 Connected
  - input: "Timer T1\nExpiry"
    from: lower
    sheet: b
    steps:
      - decision: "RC ==\nN2?"
        "Yes":
          - task: "Discard Frame\nQueue"
          - output: "DL-ERROR\nIndication (G)"
            to: upper
          - output: "DL-\nDISCONNEC\nT Indication"
            to: upper
          - next: 0 Disconnected
        "No":
          - task: "RC ← RC + 1"
          - output: "SABME\n(P = 1)"
            to: lower
            colour: red
          - call: "Select T1\nValue"
          - task: Start T1
          - next: "5 Awaiting V2.2\nConnection"
  - input: FRMR
    from: lower
    sheet: b
    steps:
      - task: "SRT ← Initial\nDefault\nT1V ← 2 * SRT"
      - call: "Establish\nData Link"
      - task: "Set Layer 3\nInitiated"
      - task: "Set Version 2.0"
        as_drawn:
          subroutine-in-task: The box has no side bars.
        colour: green
      - next: "1 Awaiting\nConnection"
  - input: SABME
    from: lower
    sheet: b
    steps:
      - task: "F ← P"
        colour: red
      - output: UA
        to: lower
      - next: "5 Awaiting V2.2\nConnection"
  - input: SABM
    from: lower
    sheet: b
    steps:
      - task: "F ← P"
        colour: red
      - output: UA
        to: lower
      - task: "Set Version 2.0"
        as_drawn:
          subroutine-in-task: The box has no side bars.
        colour: green
      - next: "1 Awaiting\nConnection"
  - input: DISC
    from: lower
    sheet: b
    steps:
      - task: "F ← P"
      - output: DM
        to: lower
      - next: "5 Awaiting V2.2\nConnection"
  - input: "All Other\nPrimitives"
    from: lower
    sheet: b
    steps:
      - next: "5 Awaiting 2.2\nConnection"
        colour: green
