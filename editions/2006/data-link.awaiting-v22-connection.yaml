format: 1
machine: data-link
figure: C4.6
title: Data-Link Awaiting V2.2 Connection State
state: awaiting-v22-connection
heading: "5 Awaiting V2.2\nconnection"
read:
  by: model
  how: Two independent readings; 1 disagreement settled on the enlarged picture.
sheets:
  p106: {page: 106}
  p107: {page: 107}
  p108: {page: 108}
arms:
  - input: UI
    from: lower
    sheet: p106
    steps:
      - call: UI check
      - decision: "P == 1?"
        "Yes":
          - output: DM F=1
            to: lower
        "No": []
      - next: "5 Awaiting V2.2\nconnection"
  - input: "DL-\nDISCONNEC\nT Request"
    from: upper
    sheet: p106
    steps:
      - save: "Requeue\nrequest"
  - input: "DL-\nCONNECT\nRequest"
    from: upper
    sheet: p106
    steps:
      - task: "Discard queue\nSet layer 3\ninitiated"
      - next: "5 Awaiting V2.2\nconnection"
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    sheet: p106
    steps:
      - output: UI command
        to: lower
      - next: "5 Awaiting V2.2\nconnection"
  - input: "DL-DATA\nRequest"
    from: upper
    sheet: p106
    steps:
      - decision: "Layer 3\ninitiated?"
        name: data
        "Yes": []
        "No":
          - output: "Push frame\non queue"
            to: internal
      - next: "5 Awaiting V2.2\nconnection"
  - input: "I frame pop\noff queue"
    from: upper
    sheet: p106
    steps:
      - goto: data
  - input: "All other\nprimitives"
    from: upper
    sheet: p106
    steps:
      - next: "5 Awaiting V2.2\nconnection"
  - input: "Control field\nerror"
    from: lower
    sheet: p106
    steps:
      - output: "DL-ERROR\nIndication\n(L)"
        to: upper
      - next: "5 Awaiting V2.2\nconnection"
  - input: "Info not\npermitted in\nfarme"
    from: lower
    sheet: p106
    steps:
      - output: "DL-ERROR\nIndication\n(M)"
        to: upper
      - next: "5 Awaiting V2.2\nconnection"
  - input: "Incorrect U or\nS frame\nlengthol field\nerror"
    from: lower
    sheet: p107
    steps:
      - output: "DL-ERROR\nIndication\n(N)"
        to: upper
      - next: "5 Awaiting V2.2\nconnection"
  - input: DM
    from: lower
    sheet: p107
    steps:
      - decision: "F == 1?"
        "Yes":
          - task: "Discard I frame\nqueue"
            as_drawn:
              stray-label: The label is drawn on this line.
            exits:
              - label: "Yes"
                steps:
                  - output: "DL_DISCON\nNECT\nIndication"
                    to: upper
                  - task: Stop T1
                  - next: 0 Disconnected
        "No":
          - next: "1 Awaiting\nconnection"
  - input: UA
    from: lower
    sheet: p107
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
          - next: "5 Awaiting V2.2\nconnection"
  - input: "Timer T1\nExpiry"
    from: lower
    sheet: p107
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
          - output: "SABME (P =\n1)"
            to: lower
          - call: "Selcet T1\nvalue"
          - task: Start T1
          - next: "5 Awaiting V2.2\nconnection"
  - input: FRMR
    from: lower
    sheet: p108
    steps:
      - task: "SRT ← initial\ndefault\nT1V ← 2 + SRT"
      - call: "Establish\ndata link"
      - task: "Set layer 3\ninitiated"
      - next: "1 Awaiting\nconnection"
  - input: SABME
    from: lower
    sheet: p108
    steps:
      - task: F ← P
      - output: UA
        to: lower
      - next: "5 Awaiting V2.2\nconnection"
  - input: DISC
    from: lower
    sheet: p108
    steps:
      - task: F ← P
      - output: DM
        to: lower
      - next: "5 Awaiting V2.2\nconnection"
  - input: SABM
    from: lower
    sheet: p108
    steps:
      - task: F ← P
      - output: UA
        to: lower
      - next: "1 Awaiting\nconnection"
  - input: "All other\nprimitives"
    from: lower
    sheet: p108
    steps:
      - next: "1 Awaiting\nconnection"
