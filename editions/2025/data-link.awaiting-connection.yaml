format: 1
machine: data-link
figure: C4.2
title: Data Link Awaiting Connection State
state: awaiting-connection
heading: "1 Awaiting\nConnection"
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc4.2.jpeg}
arms:
  - input: "DL-\nDISCONNEC\nT Request"
    from: upper
    steps:
      - save: "Requeue\nRequest"
      - next: "1 Awaiting\nConnection"
  - input: "DL-\nCONNECT\nRequest"
    from: upper
    steps:
      - task: "Discard Queue\nSet Layer 3\nInitiated"
      - next: "1 Awaiting\nConnection"
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    steps:
      - output: UI Command
        to: lower
      - next: "1 Awaiting\nConnection"
  - input: "DL-DATA\nRequest"
    from: upper
    steps:
      - decision: "Layer 3\nInitiated?"
        as_drawn:
          missing-label: Neither exit is labelled.
        name: data
        exits:
          - steps:
              - output: "Push Frame\non Queue"
                to: internal
          - steps: []
      - next: "1 Awaiting\nConnection"
  - input: "I Frame Pops\nOff Queue"
    from: upper
    steps:
      - goto: data
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - next: "1 Awaiting\nConnection"
  - input: UI
    from: lower
    steps:
      - call: UI Check
      - decision: "P == 1?"
        "Yes":
          - output: "DM F=1"
            to: lower
        "No": []
      - next: "1 Awaiting\nConnection"
  - input: "Control Field\nError"
    from: lower
    steps:
      - output: "DL-ERROR\nIndication (L)"
        to: upper
      - next: "1 Awaiting\nConnection"
  - input: "Info Not\nPermitted in\nFrame"
    from: lower
    steps:
      - output: "DL-ERROR\nIndication (M)"
        to: upper
      - next: "1 Awaiting\nConnection"
  - input: "U or S Frame\nLength Error"
    from: lower
    steps:
      - output: "DL-ERROR\nIndication (N)"
        to: upper
      - next: "1 Awaiting\nConnection"
  - input: SABM
    from: lower
    steps:
      - task: "F ← P"
        colour: red
      - output: UA
        to: lower
      - next: "1 Awaiting\nConnection"
  - input: SABME
    from: lower
    steps:
      - task: "F ← P"
        colour: red
      - output: DM
        to: lower
      - next: "5 Awaiting 2.2\nConnection"
        colour: green
  - input: DISC
    from: lower
    steps:
      - task: "F <- P"
      - output: DM
        to: lower
      - next: "1 Awaiting\nConnection"
  - input: DM
    from: lower
    steps:
      - decision: "F == 1?"
        "Yes":
          - task: "Discard Frame\nQueue"
          - output: "DL-\nDISCONNEC\nT Indication"
            to: upper
          - task: Stop T1
          - next: 0 Disconnected
        "No":
          - goto: stay
  - input: UA
    from: lower
    steps:
      - decision: "F == 1?"
        "Yes": []
        "No":
          - output: "DL-ERROR\nIndication (D)"
            to: upper
          - next: "1 Awaiting\nConnection"
            name: stay
      - decision: "Layer 3\nInitiated?"
        "Yes": []
        "No":
          - decision: "V(s) ==\nV(a)?"
            "Yes":
              - goto: reset
            "No":
              - task: "SRT ← Initial\nDefault\nT1V ← 2 * SRT\nStart T1"
      - output: "DL-\nCONNECT\nConfirm"
        to: upper
      - task: "Stop T1\nStart T3\nV(s) ← 0\nV(a) ← 0\nV(r) ← 0"
        name: reset
        coloured: {green: [Start T3]}
      - call: "Select T1\nValue"
      - next: 3 Connected
  - input: "Timer T1\nExpiry"
    from: lower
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
          - output: "SABM (P ==\n1)"
            to: lower
          - call: "Select T1\nValue"
          - task: Start T1
          - next: "1 Awaiting\nConnection"
  - input: "All Other\nPrimitives"
    from: lower
    steps:
      - next: "1 Awaiting\nConnection"
