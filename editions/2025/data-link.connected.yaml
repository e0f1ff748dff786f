format: 1
machine: data-link
figure: C4.4
title: Data Link Connected State
state: connected
heading: 3 Connected
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc4.4a.png, figure: C4.4a}
  b: {image: figc4.4b.png, figure: C4.4b}
  c: {image: figc4.4c.png, figure: C4.4c}
arms:
  - input: "DL-\nDISCONNEC\nT Request"
    from: upper
    sheet: a
    steps:
      - task: "Discard I Frame\nQueue\nRC ← 0"
      - output: "DISC (P = 1)"
        to: lower
      - task: "Stop T3\nStart T1"
      - next: "2 Awaiting\nRelease"
  - input: "DL-DATA\nRequest"
    from: upper
    sheet: a
    steps:
      - output: "Push on I\nFrame Queue"
        to: internal
      - next: 3 Connected
  - input: "I Frame Pops\nOff Queue"
    from: upper
    sheet: a
    steps:
      - decision: "Peer\nReceiver\nBusy?"
        colour: red
        "Yes":
          - goto: requeue
        "No": []
      - decision: "V(s) ==\nV(a) + k?"
        "Yes":
          - output: "Push I Frame\non Queue"
            to: internal
            name: requeue
        "No":
          - task: "N(s) ← V(s)\nN(r) ← V(r)\np ← 0"
          - output: I Command
            to: lower
          - task: "V(s) ← V(s) + 1\nClear\nAcknowledge\nPending"
          - decision: "T1\nRunning?"
            "Yes": []
            "No":
              - task: "Stop T3\nStart T1"
      - next: 3 Connected
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    sheet: a
    steps:
      - output: UI Command
        to: lower
      - next: 3 Connected
  - input: "DL-FLOW-\nOFF Request"
    from: upper
    sheet: a
    steps:
      - decision: "Own\nReceiver\nBusy?"
        "Yes":
          - task: "Set Own Receiver\nBusy"
          - output: "RNR\nResponse"
            to: lower
          - task: "Clear\nAcknowledge\nPending"
        "No": []
      - goto: flow-done
  - input: "DL-FLOW-\nON Request"
    from: upper
    sheet: a
    steps:
      - decision: "Own\nReceiver\nBusy?"
        "Yes":
          - task: "Clear Own\nReceiver Busy"
          - output: "RR\nCommand"
            to: lower
          - task: "Clear\nAcknowledge\nPending"
          - decision: "T1\nRunning?"
            "Yes": []
            "No":
              - task: "Stop T3\nStart T1"
        "No": []
      - next: 3 Connected
        name: flow-done
  - input: "DL-\nCONNECT\nRequest"
    from: upper
    sheet: a
    steps:
      - task: "Discard I Frame\nQueue"
        name: reconnect
      - call: "Establish\nData Link"
      - task: "Set Layer 3\nInitiated"
      - decision: "If Version\n2.2?"
        colour: green
        "Yes":
          - next: "5 Awaiting V2.2\nConection"
            colour: green
        "No":
          - next: "1 Awaiting\nConnection"
            colour: green
  - input: "All Other\nPrimitives"
    from: upper
    sheet: a
    steps:
      - next: 3 Connected
  - input: "Control Field\nError"
    from: lower
    sheet: a
    steps:
      - output: "DL-ERROR\nIndication (L)"
        to: upper
      - goto: reconnect
  - input: "Info Not\nPermitted in\nFrame"
    from: lower
    sheet: a
    steps:
      - output: "DL-ERROR\nIndication (M)"
        to: upper
      - goto: reconnect
  - input: "U or S Frame\nLength Error"
    from: lower
    sheet: a
    steps:
      - output: "DL-ERROR\nIndication (N)"
        to: upper
      - goto: reconnect
  - input: "Timer T1\nExpiry"
    from: lower
    sheet: b
    steps:
      - task: "RC ← 1"
        name: enquire
        colour: green
      - call: "Transmit\nEnquery"
      - next: 4 Timer Recovery
  - input: "Timer T3\nExpiry"
    from: lower
    sheet: b
    steps:
      - goto: enquire
  - input: SABM
    from: lower
    sheet: b
    steps:
      - task: "F ← P\nSet Version 2.0"
        as_drawn:
          subroutine-in-task: The box has no side bars.
        coloured: {red: ["F ← P"]}
      - output: UA
        to: lower
        name: reset
      - call: "Clear\nException\nConditions"
      - output: "DL-ERROR\nIndication (F)"
        to: upper
      - decision: "V(s) ==\nV(a)?"
        "Yes": []
        "No":
          - task: "Discard I Frame\nQueue"
          - output: "DL-\nCONNECT\nIndication"
            to: upper
      - task: "Stop T1\nStart T3\nV(a) ← 0\nV(s) ← 0\nV(r )← 0\nRC ← 0"
        coloured: {green: ["RC ← 0"]}
      - next: 3 Connected
  - input: SABME
    from: lower
    sheet: b
    steps:
      - task: "F ← P\nSet Version 2.2"
        as_drawn:
          subroutine-in-task: The box has no side bars.
        coloured: {red: ["F ← P"]}
      - goto: reset
  - input: FRMR
    from: lower
    sheet: b
    steps:
      - output: "DL-ERROR\nIndication (K)"
        to: upper
        name: error-k
      - call: "Establish\nData Link"
      - task: "Clear Layer 3\nInitiated"
      - decision: "Version\n2.2?"
        colour: green
        "Yes":
          - line: green
          - next: "5 Awaiting 2.2\nConnection"
            colour: green
        "No":
          - line: green
          - next: "1 Awaiting\nConnection"
            colour: green
  - input: UA
    from: lower
    sheet: b
    steps:
      - goto: error-k
  - input: UI
    from: lower
    sheet: b
    steps:
      - call: UI Check
      - decision: "P == 1?"
        "Yes":
          - call: "Enquiry\nResponse\n(F = 1)"
        "No": []
      - next: 3 Connected
  - input: DISC
    from: lower
    sheet: b
    steps:
      - task: "Discard I Frame\nQueue\nF ← P"
      - output: UA
        to: lower
      - output: "DL-\nDISCONNEC\nT Indication"
        to: upper
      - task: "Stop T3\nStart T1"
      - next: 0 Disconnected
  - input: DM
    from: lower
    sheet: b
    steps:
      - output: "DL-ERROR\nIndication (E)"
        to: upper
      - output: "DL-\nDISCONNEC\nT Indication"
        to: upper
      - task: "Discard I Frame\nQueue\nStop T1\nStop T3"
      - next: 0 Disconnected
  - input: RR
    from: lower
    sheet: b
    steps:
      - task: Clear Peer Busy
      - call: "Check Need\nfor Response"
        name: supervisory
      - decision: "V(a) <=\nN(r) <=\nV(s)?"
        "Yes":
          - call: "Check I\nFrame\nAcknowledge\nd"
          - next: 3 Connected
        "No":
          - call: "N(r) Error\nRecovery"
          - decision: "Version\n2.2?"
            as_drawn:
              missing-label: Neither exit is labelled.
            colour: green
            exits:
              - steps:
                  - line: green
                  - next: "1 Awaiting\nConnection"
                    colour: green
              - steps:
                  - line: green
                  - next: "5 Awaiting 2.2\nConnection"
                    colour: green
  - input: RNR
    from: lower
    sheet: b
    steps:
      - task: Set Peer Busy
      - goto: supervisory
  - input: "LM-SIEZE\nConfirm"
    from: lower
    sheet: b
    steps:
      - decision: "Ack\nPending?"
        "Yes":
          - task: "Clear\nAcknowledge\nPending"
          - call: "Enquiry\nResponse\n(F = 0)"
        "No": []
      - output: "LM-\nRELEASE\nRequest"
        to: lower
      - next: 3 Connected
  - input: SREJ
    from: lower
    sheet: c
    steps:
      - task: Clear Peer Busy
      - call: "Check Need\nFor\nResponse"
        colour: red
      - decision: "V(a) <=\nN(r) <=\nV(s)?"
        "Yes": []
        "No":
          - call: "N(r) Error\nRecovery"
            name: bad-nr
          - decision: "Version\n2.2?"
            name: version
            colour: green
            "Yes":
              - line: green
              - next: "5 Awaiting 2.2\nConnection"
                colour: green
            "No":
              - line: green
              - next: "1 Awaiting\nConnection"
                colour: green
      - decision: "P/F == 1?"
        "Yes":
          - task: "V(a) ← N(r)"
        "No": []
      - task: "Stop T1\nStart T3"
      - call: "Select T1\nValue"
      - output: "Push Old I\nFrame N(r)\non Queue"
        to: internal
      - output: "LM-DATA\nRequest"
        to: lower
        colour: green
      - line: green
      - task: "Stop T3\nStart T1\nClear Acknowledge\nPending"
        colour: green
      - next: 3 Connected
  - input: REJ
    from: lower
    sheet: c
    steps:
      - task: Clear Peer Busy
      - call: "Check Need\nFor\nResponse"
      - decision: "V(a) <=\nN(r) <=\nV(s)?"
        "Yes": []
        "No":
          - goto: bad-nr
      - task: "V(a) ← N(r)\nStart T1\nStop T3\nClear\nAcknowledge\nPending"
        coloured: {green: [Start T1, "Clear\nAcknowledge\nPending"], red: [Stop T3]}
      - call: "Select T1\nValue"
      - call: "Invoke\nRetransmissi\non"
      - next: 3 Connected
  - input: I
    from: lower
    sheet: c
    steps:
      - decision: "Comman\nd?"
        "Yes":
          - output: "DL-ERROR\nIndication (O)"
            to: upper
          - task: Discard I Frame
          - next: 3 Connected
        "No": []
      - decision: "Info Field\nLength <= N1\nand Content\nIs Octet\nAligned?"
        "Yes": []
        "No":
          - output: "DL-ERROR\nIndication (O)"
            to: upper
          - call: "Establish\nData Link"
          - task: "Clear Layer 3\nInitiated"
          - line: green
          - goto: version
      - decision: "V(a) <=\nN(r) <=\nV(s)?"
        "Yes": []
        "No":
          - goto: bad-nr
      - call: "Check I\nFrames\nAcknowledge\nd"
      - decision: "Own\nReceive\nBusy?"
        "Yes":
          - task: "Discard Contents\nof I Frame"
          - decision: "P == 1?"
            "Yes":
              - task: "F ← 1\nN(r) ← V(r)"
              - output: RR
                to: lower
              - task: "Clear\nAcknowledge\nPending"
            "No": []
          - next: 3 Connected
        "No": []
      - decision: "N(s) ==\nV(r)?"
        "Yes":
          - task: "V(r) ← V(r) + 1\nClear Reject\nException\nDecrement Sreject\nException if > 0"
          - output: "DL-DATA\nIndication"
            to: upper
          - decision: "V(r) I\nFrame\nStored?"
            name: stored
            "Yes":
              - task: "Retrieve Stored\nV(r) I Frame"
              - output: "DL-DATA\nIndication"
                to: upper
              - task: "V(r) ← V(r) + 1"
              - goto: stored
            "No": []
          - decision: "P == 1?"
            "Yes":
              - goto: answer-poll
            "No": []
          - decision: "Ack\nPending?"
            "Yes": []
            "No":
              - output: "LM-SIEZE\nRequest"
                to: lower
              - task: "Set Acknowledge\nPending"
          - next: 3 Connected
        "No": []
      - decision: "Reject\nException\n?"
        "Yes":
          - task: "Discard Contents\nof I Frame"
          - decision: "P == 1?"
            "Yes":
              - task: "F ← 1\nN(r) ← V(r)"
                name: answer-poll
              - output: RR
                to: lower
              - task: "Clear\nAcknowledge\nPending"
                name: acknowledged
            "No": []
          - next: 3 Connected
        "No": []
      - decision: "SREJ\nEnabled?"
        "Yes": []
        "No":
          - task: "Discard Contents\nof I Frame\nSet Reject\nException\nF ← P\nN(r) ← V(r)"
            name: reject
          - output: REJ
            to: lower
          - goto: acknowledged
      - task: "Save Contents of I\nFrame"
      - decision: "Sreject\nException\n> 0?"
        "Yes":
          - task: "N(r) ← N(s)\nF ← 0"
        "No":
          - decision: "N(s) >\nV(r) + 1?"
            "Yes":
              - goto: reject
            "No":
              - task: "N(r) ← V(r)\nF ← 1"
      - task: "Increment Sreject\nException"
      - output: SREJ
        to: lower
      - next: 3 Connected
