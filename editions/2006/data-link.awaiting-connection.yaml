format: 1
machine: data-link
figure: C4.2
title: Data-Link Awaiting Connection State
state: awaiting-connection
heading: "1 Awaiting\nconnection"
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  p90: {page: 90}
  p91: {page: 91}
  p92: {page: 92}
arms:
  - input: UI
    from: lower
    sheet: p90
    steps:
      - call: UI check
      - decision: "P == 1?"
        "Yes":
          - output: DM F=1
            to: lower
        "No": []
      - next: "1 Awaiting\nconnection"
  - input: "DL-\nDISCONNEC\nT Request"
    from: upper
    sheet: p90
    steps:
      - save: "Requeue\nrequest"
  - input: "DL-\nCONNECT\nRequest"
    from: upper
    sheet: p90
    steps:
      - task: "Discard queue\nSet layer 3\ninitiated"
      - next: "1 Awaiting\nconnection"
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    sheet: p90
    steps:
      - output: UI command
        to: lower
      - next: "1 Awaiting\nconnection"
  - input: "DL-DATA\nRequest"
    from: upper
    sheet: p90
    steps:
      - decision: "Layer 3\ninitiated?"
        name: data
        "Yes": []
        "No":
          - output: "Push frame\non queue"
            to: internal
      - next: "1 Awaiting\nconnection"
  - input: "I frame pops\noff queue"
    from: upper
    sheet: p90
    steps:
      - goto: data
  - input: "All other\nprimitives"
    from: upper
    sheet: p90
    steps:
      - next: "1 Awaiting\nconnection"
  - input: "Control field\nerror"
    from: lower
    sheet: p90
    steps:
      - output: "DL-ERROR\nIndication\n(L)"
        to: upper
      - next: "1 Awaiting\nconnection"
  - input: "Info not\npermitted in\nfarme"
    from: lower
    sheet: p90
    steps:
      - output: "DL-ERROR\nIndication\n(M)"
        to: upper
      - next: "1 Awaiting\nconnection"
  - input: "Incorrect U or\nS frame\nlengthol field\nerror"
    from: lower
    sheet: p91
    steps:
      - output: "DL-ERROR\nIndication\n(N)"
        to: upper
      - next: "1 Awaiting\nconnection"
  - input: DM
    from: lower
    sheet: p91
    steps:
      - decision: "F == 1?"
        "Yes":
          - task: "Discard frame\nqueue"
          - output: "DL_DISCON\nNECT\nIndication"
            to: upper
          - task: Stop T1
          - next: 0 Disconnected
        "No":
          - next: "1 Awaiting\nconnection"
  - input: UA
    from: lower
    sheet: p91
    steps:
      - decision: "F == 1?"
        "Yes":
          - decision: "Layer 3\ninitiated ?"
            "Yes":
              - output: "DL-\nCONNECT\nConfirm"
                to: upper
            "No":
              - decision: "V(s) ==\nV(a)?"
                "Yes": []
                "No":
                  - task: "SRT ← initial\ndefault\nT1V ← 2 * SRT\nStart T3"
                  - output: "DL-\nCONNECT\nConfirm"
                    to: upper
          - task: "Stop T1\nStop T3\nV(s) ← 0\nV(a) ← 0\nV® ← 0"
          - call: "Select T1\nvalue"
          - next: 3 Connected
        "No":
          - output: "DL-ERROR\nIndication (D)"
            to: upper
          - next: "1 Awaiting\nconnection"
  - input: "Timer T1\nExpiry"
    from: lower
    sheet: p91
    steps:
      - decision: "RC ==\nN2?"
        "Yes":
          - task: "Discard frame\nqueue"
          - output: "DL_ERROR\nIndication (G)"
            to: upper
          - output: "DL-\nDISCONNEC\nT Indication"
            to: upper
          - next: 0 Disconnected
        "No":
          - task: RC ← RC + 1
          - output: SABM (P = 1)
            to: lower
          - call: "Selcet T1\nvalue"
          - task: Start T1
          - next: "1 Awaiting\nconnection"
  - input: SABME
    from: lower
    sheet: p92
    steps:
      - task: F ← P
      - output: UA
        to: lower
      - next: "1 Awaiting\nconnection"
  - input: DISC
    from: lower
    sheet: p92
    steps:
      - task: F ← P
      - output: DM
        to: lower
      - next: "1 Awaiting\nconnection"
  - input: SABME
    as_drawn:
      duplicate-input: Two columns have this input.
    from: lower
    sheet: p92
    steps:
      - task: F ← P
      - output: DM
        to: lower
      - next: "5 Awaiting V2.2\nconnect"
  - input: "All other\nprimitives"
    from: lower
    sheet: p92
    steps:
      - next: "1 Awaiting\nconnection"
