format: 1
machine: data-link
figure: C4.3
title: Data-Link Awaiting Release State
state: awaiting-release
heading: 2 Awaiting release
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  p93: {page: 93}
  p94: {page: 94}
arms:
  - input: "DL-\nDISCONNEC\nT Request"
    from: upper
    sheet: p93
    steps:
      - output: "Expedited\nDM"
        to: lower
      - next: 2 Awaiting release
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    sheet: p93
    steps:
      - output: UI command
        to: lower
      - next: 2 Awaiting release
  - input: "All other\nprimitives"
    from: upper
    sheet: p93
    steps:
      - next: 2 Awaiting release
  - input: "Control field\nerror"
    from: lower
    sheet: p93
    steps:
      - output: "DL-ERROR\nIndication\n(L)"
        to: upper
      - next: 2 Awaiting release
  - input: "Info not\npermitted in\nfarme"
    from: lower
    sheet: p93
    steps:
      - output: "DL-ERROR\nIndication\n(M)"
        to: upper
      - next: 2 Awaiting release
  - input: "Incorrect U or\nS frame\nlengthol field\nerror"
    from: lower
    sheet: p93
    steps:
      - output: "DL-ERROR\nIndication\n(N)"
        to: upper
      - next: 2 Awaiting release
  - input: SABM
    from: lower
    sheet: p93
    steps:
      - task: F ← P
      - output: "Expedited\nDM"
        to: lower
      - next: 2 Awaiting release
  - input: DISC
    from: lower
    sheet: p93
    steps:
      - task: F ← P
      - output: Expedited UA
        to: lower
      - next: 2 Awaiting release
  - input: DM
    from: lower
    sheet: p94
    steps:
      - decision: "F == 1?"
        "Yes":
          - output: "DL-\nDISCONNEC\nT Indication"
            to: upper
          - task: Stop T1
          - next: 0 Disconnected
        "No":
          - next: 2 Awaiting release
  - input: UI
    from: lower
    sheet: p94
    steps:
      - call: UI check
      - decision: "P == 1?"
        name: poll
        "Yes":
          - output: DM F=1
            to: lower
        "No": []
      - next: 2 Awaiting release
  - input: "I, RR, RNR,\nREJ or SREJ\ncommands"
    from: lower
    sheet: p94
    steps:
      - goto: poll
  - input: "Timer T1\nExpiry"
    from: lower
    sheet: p94
    steps:
      - decision: "RC ==\nN2?"
        "Yes":
          - output: "DL_ERROR\nIndication (G)"
            to: upper
          - output: "DL-\nDISCONNEC\nT Indication"
            to: upper
          - next: 0 Disconnected
        "No":
          - task: RC ← RC + 1
          - output: DISC (P = 1)
            to: lower
          - call: "Selcet T1\nvalue"
          - task: Start T1
          - next: 2 Awaiting release
  - input: UA
    from: lower
    sheet: p94
    steps:
      - decision: "F == 1?"
        as_drawn:
          missing-label: Neither exit is labelled.
        exits:
          - steps:
              - output: "DL-\nDISCONNEC\nT Confirm"
                to: upper
              - task: Stop T1
              - next: 0 Disconnected
          - steps:
              - output: "DL-ERROR\nIndication"
                to: upper
              - next: 2 Awaiting release
  - input: "All other\nprimitives"
    from: lower
    sheet: p94
    steps:
      - next: "1 Awaiting\nconnection"
