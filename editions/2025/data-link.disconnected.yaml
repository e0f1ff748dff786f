format: 1
machine: data-link
figure: C4.1
title: Data Link Disconnected State
state: disconnected
heading: 0 Disconnected
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc4.1.png}
arms:
  - input: "DL-\nDISCONNECT\nRequest"
    from: upper
    steps:
      - output: "DL-\nDISCONNECT\nConfirm"
        to: upper
      - next: 0 Disconnected
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    steps:
      - output: UI Command
        to: lower
      - next: 0 Disconnected
  - input: "DL-\nCONNECT\nRequest"
    from: upper
    steps:
      - task: "SRT ← Initial\nDefault\nT1V ← 2 * SRT"
      - call: "Establish\nData Link"
      - task: "Set Layer 3\nInitiated"
      - next: "1 Awaiting\nConnection"
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - next: 0 Disconnected
  - input: "Control Field\nError"
    from: lower
    steps:
      - output: "DL-ERROR\nIndication (L)"
        to: upper
      - next: 0 Disconnected
  - input: "Info Not\nPermitted in\nFrame"
    from: lower
    steps:
      - output: "DL-ERROR\nIndication (M)"
        to: upper
      - next: 0 Disconnected
  - input: "U or S Frame\nLength Error"
    from: lower
    steps:
      - output: "DL-ERROR\nIndication (N)"
        to: upper
      - next: 0 Disconnected
  - input: UA
    from: lower
    steps:
      - output: "DL-ERROR\nIndication\n(C,D)"
        to: upper
      - next: 0 Disconnected
  - input: UI
    from: lower
    steps:
      - call: UI Check
      - decision: "P == 1?"
        "Yes":
          - task: "F ← 1"
          - output: DM
            to: lower
        "No": []
      - next: 0 Disconnected
  - input: DISC
    from: lower
    steps:
      - task: "F ← P"
      - output: DM
        to: lower
        name: refuse
      - next: 0 Disconnected
  - input: SABM
    from: lower
    steps:
      - task: "F ← P"
        colour: red
      - decision: "Able to\nEstablish\n?"
        "Yes":
          - task: "Set Version 2.0"
            as_drawn:
              subroutine-in-task: The box has no side bars.
        "No":
          - goto: refuse
      - output: UA
        to: lower
        name: accept
      - call: "Clear\nException\nConditions"
      - task: "V(s) ← 0\nV(a) ← 0\nV(r) ← 0"
      - output: "DL Connect\nIndication"
        to: upper
      - task: "SRT ← Initial\nDefault\nT1V ← 2 * SRT"
      - task: "Start T3\nRC ← 0"
        colour: green
      - next: 3 Connected
  - input: SABME
    from: lower
    steps:
      - task: "F ← P"
        colour: red
      - decision: "Able to\nEstablish\n?"
        "Yes":
          - task: "Set Version 2.2"
            as_drawn:
              subroutine-in-task: The box has no side bars.
          - goto: accept
        "No":
          - goto: refuse
  - input: "All Other\nCommands"
    from: lower
    steps:
      - task: "F ← P"
      - output: DM
        to: lower
      - next: 0 Disconnected
  - input: "All Other\nPrimitives"
    from: lower
    steps:
      - task: Discard Primitive
      - next: 0 Disconnected
