format: 1
machine: data-link
figure: C4.5
title: Data Link Timer Recovery State
state: timer-recovery
heading: 4 Timer Recovery
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc4.5a.png, figure: C4.5a}
  b: {image: figc4.5b.png, figure: C4.5b}
  c: {image: figc4.5c.png, figure: C4.5c}
  d: {image: figc4.5d.png, figure: C4.5d}
  e: {image: figc4.5e.png, figure: C4.5e}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "DL-\nDISCONECT\nRequest"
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
      - next: 4 Timer Recovery
  - input: "I Frame Pops\nOff I Frame\nQueue"
    from: internal
    sheet: a
    steps:
      - decision: "Peer\nReceiver\nBusy?"
        "Yes":
          - output: "Push I Frame\non I Queue"
            to: internal
            name: requeue
          - next: 4 Timer Recovery
        "No": []
      - decision: "V(s)==V(a\n)+k?"
        "Yes":
          - goto: requeue
        "No": []
      - task: "N(s) ← V(s)\nN(R) ← V(r)\nP ← 0"
      - output: I Command
        to: lower
      - task: "V(s) ← V(s) + 1\nClear\nAcknowledge\nPending"
      - decision: "T1\nRunning?"
        "Yes":
          - next: 4 Timer Recovery
        "No":
          - task: "Stop T3\nStart T1"
          - next: 4 Timer Recovery
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    sheet: a
    steps:
      - output: UI Command
        to: lower
      - next: 4 Timer Recovery
  - input: "DL-FLOW-\nOFF Request"
    from: upper
    sheet: a
    steps:
      - decision: "Own\nReceiver\nBusy?"
        "Yes":
          - task: "Set Own Receiver\nBusy"
            colour: red
          - output: "RNR\nResponse\n(F = 0)"
            to: lower
          - task: "Clear\nAcknowledge\nPending"
        "No": []
      - next: 4 Timer Recovery
        name: flow-done
  - input: "DL-FLOW-\nON Request"
    from: upper
    sheet: a
    steps:
      - decision: "Own\nReceiver\nBusy"
        "Yes":
          - task: "Clear Own\nReceiver Busy"
          - output: "RR\nCommand\n(P = 1)"
            to: lower
          - task: "Clear\nAcknowledge\nPending"
          - decision: "T1\nRunning?"
            "Yes": []
            "No":
              - task: "Stop T3\nStart T1"
        "No": []
      - goto: flow-done
  - input: "DL-\nCONNECT\nRequest"
    from: upper
    sheet: a
    steps:
      - task: "Discard I Frame\nQueue"
        name: reconnect
      - call: "Establish\nData Link"
      - task: "Set Layer 3\nIniitated"
      - next: 4 Timer Recovery
  - input: "Control Field\nError"
    from: lower
    sheet: a
    steps:
      - output: "DL-ERROR\nIndication (L)"
        to: upper
      - goto: reconnect
  - input: "Info Not\nPermitted In\nFrame"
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
  - input: UA
    from: lower
    sheet: a
    steps:
      - output: "DL-ERROR\nIndication (N)"
        to: upper
      - call: "Establish\nData Link"
      - task: "Clear Layer 3\nIniitated"
      - next: "1 Awaiting\nConnection"
  - input: DM
    from: lower
    sheet: b
    steps:
      - output: "DL-ERROR\nIndication ((E)"
        to: upper
      - output: "DL-\nDISCONNEC\nT Indication"
        to: upper
      - task: "Discard I Frame\nQueue\nStop T1\nStop T3"
      - next: 0 Disconnected
  - input: SABM
    from: lower
    sheet: b
    steps:
      - task: "F ← P\nSet Version 2.0"
        as_drawn:
          subroutine-in-task: The box has no side bars.
      - output: UA
        to: lower
        name: reset
      - call: "Clear\nException\nConditions"
      - output: "DL-ERROR\nIndication (F)"
        to: upper
      - decision: "V(s)==\nV(a)?"
        "Yes": []
        "No":
          - task: "Discard I Frame\nQueue"
          - output: "DL-\nCONNECT\nIndication"
            to: upper
      - task: "Stop T1\nStop T3\nV(s) ← 0\nV(a) ← 0\nV(r) ← 0"
      - next: 3 Connected
  - input: SABME
    from: lower
    sheet: b
    steps:
      - task: "F ← P\nSet Version 2.2"
        as_drawn:
          subroutine-in-task: The box has no side bars.
      - goto: reset
  - input: FRMR
    from: lower
    sheet: b
    steps:
      - output: "DL-ERROR\nIndication (K)"
        to: upper
      - task: "Set Version 2.0"
        as_drawn:
          subroutine-in-task: The box has no side bars.
        colour: green
      - call: "Establish\nData Link"
      - task: "Clear Layer 3\nInitiated"
      - next: "1 Awaiting\nConnection"
  - input: UI
    from: lower
    sheet: b
    steps:
      - call: UI Check
      - decision: "P == 1?"
        "Yes":
          - call: "Enquiry\nResponse\n(F = 1)"
        "No": []
      - next: 4 Timer Recovery
  - input: DISC
    from: lower
    sheet: b
    steps:
      - task: "Discard I Frame\nQueue\nF ← P"
      - output: UA
        to: lower
      - output: "DL-\nDISCONNEC\nT Indication"
        to: upper
      - task: "Stop T1\nStop T3"
      - next: 0 Disconnected
  - input: RR
    from: lower
    sheet: b
    steps:
      - task: Clear Peer Busy
      - decision: "Response\n& F == 1?"
        name: supervisory
        "Yes":
          - task: Stop T1
          - call: "Select T1\nValue"
          - decision: "V(a) <=\nN(r) <=\nV(s)?"
            "Yes": []
            "No":
              - goto: bad-nr
          - task: "V(a) ← N(r)"
          - decision: "V(s) ==\nV(a)?"
            "Yes":
              - task: "Start T3\nRC ← 0"
                coloured: {green: ["RC ← 0"]}
              - next: 3 Connected
            "No":
              - call: "Invoke\nRetransmissi\non"
              - task: "Stop T3\nStart T1\nSet Acknowledge\nPending"
                colour: green
              - next: 4 Timer Recovery
        "No": []
      - decision: "Comman\nd & P ==\n1?"
        as_drawn:
          missing-line: The label has no line.
        "Yes":
          - call: "Enquiry\nResponse\n(F = 1)"
        "No":
          - line: missing
      # This No lies on the line that joins from the other N(r) test, which has a No of its own.
      - decision: "V(a) <=\nN(r) <=\nV(s)?"
        "Yes":
          - task: "V(a) ← N(r)"
          - next: 4 Timer Recovery
        "No":
          - call: "N(r) Error\nRecovery"
            name: bad-nr
          - decision: "Version\n2.2?"
            colour: green
            "Yes":
              - line: green
              - next: "5 Awaiting 2.2\nCOnnection"
                colour: green
            "No":
              - line: green
              - next: "1 Awaiting\nConnection"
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
      - decision: "ACK\nPending?"
        "Yes":
          - task: "Clear\nAcknowledge\nPending"
          - call: "Enquiry\nResponse\n(F = 0)"
        "No": []
      - output: "LM_RELEAS\nE Request"
        to: lower
        colour: red
      - next: 4 Timer Recovery
  - input: "Timer T1\nExpiry"
    from: lower
    sheet: c
    steps:
      - decision: "RC ==\nN2?"
        "Yes": []
        "No":
          - call: "Transmit\nEnquiry"
          - task: "RC ← RC + 1"
          - next: 4 Timer Recovery
      - decision: "V(s) ==\nV(a)?"
        "Yes":
          - decision: "Peer\nBusy?"
            "Yes":
              - output: "DL-ERROR\nIndication (U)"
                to: upper
            "No":
              - output: "DL-ERROR\nIndication (T)"
                to: upper
        "No":
          - output: "DL-ERROR\nIndication (I)"
            to: upper
      - output: "DL-\nDISCONNEC\nT Indication"
        to: upper
        coloured: {green: [Indication]}
      - task: "Discard I Frame\nQueue"
      - output: "DM\nResponse\n(F = 0)"
        to: lower
        coloured: {green: ["Response\n(F = 0)"]}
      - next: 0 Disconnected
  - input: I Frame
    from: lower
    sheet: c
    steps:
      - decision: "Comman\nd?"
        as_drawn:
          missing-label: Neither exit is labelled.
        exits:
          - steps: []
          - steps:
              - output: "DL-ERROR\nIndication (O)"
                to: upper
                colour: red
              - task: Discard I Frame
              - next: 3 Connected
      - decision: "Info Field\nLength <=\nN1 &\nContent Is\nOctet\nAligned?"
        "Yes": []
        "No":
          - output: "DL-ERROR\nIndication (O)"
            to: upper
            colour: red
          - call: "Establish\nData Link"
          - task: "Clear Layer 3\nInitiated"
          - next: "1 Awaiting\nConnection"
      - decision: "V(a) <=\nN(r) <=\nV(s)"
        "Yes": []
        "No":
          - call: N(r) Recovery
          - next: "1 Awaiting\nConnection"
      - call: "Check I\nFrames\nAcknowledge\nd"
      - decision: "Own\nReceive\nBusy?"
        sheet: d
        "Yes":
          - task: "Discard Contents\nof I Frame"
          - decision: "P == 1?"
            "Yes":
              - task: "F ← 1\nN(r) ← V(r)"
              - output: RNR
                to: lower
              - task: "Clear\nAcknowledge\nPending"
            "No": []
          - next: 4 Timer Recovery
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
              - task: "V(r) ← V(r) - 1"
              - goto: stored
            "No": []
          - decision: "P == 1?"
            "Yes":
              - goto: answer-poll
            "No": []
          - decision: "Ack\nPending?"
            "Yes": []
            "No":
              - task: "Set Acknowledge\nPending"
                colour: green
              - line: green
              - output: "LM-SIEZE\nRequest"
                to: lower
                colour: green
          - next: 4 Timer Recovery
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
            "No": []
          - next: 4 Timer Recovery
        "No": []
      - decision: "SREJ\nEnabled"
        "Yes": []
        "No":
          - task: "Discard Contents\nof I Frame\nSet Reject\nException\nF ← P\nN(r) ← V(r)"
            name: reject
          - output: REJ
            to: lower
          - task: "Set Acknowledge\nPending"
          - next: 4 Timer Recovery
      - task: "Save Contents of I\nFrame"
      - decision: "Sreject\nException\n> 0?"
        "Yes":
          - task: "N(r) ← V(r)\nF ← 0\nSreject ← Sreject\n+ 1"
        "No":
          - decision: "N(s) >\nV(r)+1?"
            "Yes":
              - goto: reject
            "No":
              - task: "N(r) ← V(r)\nF ← 1\nSreject ← Sreject\n+ 1"
      - output: SREJ
        to: lower
      - next: 4 Timer Recovery
  - input: REJ
    from: lower
    sheet: c
    steps:
      - task: Clear Peer Busy
      - decision: "Response\n& F == 1?"
        "Yes":
          - task: Stop T1
          - call: "Select T1\nValue"
          - decision: "V(a) <=\nN(r) <=\nV(s)"
            "Yes": []
            "No":
              - goto: rej-bad-nr
          - task: "V(a) ← N(r)"
          - decision: "V(s) ==\nV(a)?"
            as_drawn:
              missing-label: Neither exit is labelled.
            exits:
              - steps:
                  - goto: retransmit
              - steps:
                  - task: "Start T3\nRC ← 0"
                    coloured: {green: ["RC ← 0"]}
                  - next: 3 Connected
        "No": []
      - decision: "Comman\nd & P ==\n1?"
        "Yes":
          - call: "Enquiry\nResponse\n(F = 1)"
        "No": []
      - decision: "V(a) <=\nN(r) <=\nV(s)"
        "Yes": []
        "No":
          - call: N(r) Recovery
            name: rej-bad-nr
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
      - task: "V(a) ← N(r)"
      - decision: "V(s) ==\nV(a)?"
        "Yes": []
        "No":
          - call: "Invoke\nRetransmissi\non"
            name: retransmit
          - task: "Stop T3\nStart T1\nClear acknowledge\nPending"
            colour: green
      - next: 4 Timer Recovery
  - input: SREJ
    from: lower
    sheet: e
    steps:
      - task: Clear Peer Busy
      - decision: "Response\n?"
        colour: red
        "Yes":
          - task: Stop T1
          - call: "Select T1\nValue"
          - decision: "V(a) <=\nN(r) <=\nV(s)"
            as_drawn:
              missing-label: Only one exit is labelled.
            "No":
              - call: N(r) Recovery
                name: srej-bad-nr
              - decision: "Version\n2.2?"
                colour: green
                "Yes":
                  - line: green
                  - next: "5 Awaiting\n2.2Connection"
                    colour: green
                "No":
                  - line: green
                  - next: "1 Awaiting\nConnection"
                    colour: green
            exits:
              - steps: []
          - decision: "F == 1?"
            colour: green
            "Yes":
              - task: "V(a) ← N(r)"
              - call: "Check I Frame\nAcknowledged"
                colour: green
            "No": []
          # The Yes stands beside the downward line, touching the No line that humps over it.
          - decision: "V(s) ==\nV(a)?"
            "Yes":
              - task: "Start T3\nRC ← 0"
                coloured: {green: ["RC ← 0"]}
              - next: 3 Connected
            "No":
              - output: "Push Frame\nOnto Queue"
                to: internal
                colour: green
              - line: green
              - output: "LM-DATA\nRequest"
                to: lower
                colour: green
              - line: green
              - task: "Stop T3\nStart T1\nClear Acknowledge\nPending"
                colour: green
              - call: "Invoke\nRetransmissi\non"
                colour: red
              - next: 4 Timer Recovery
        "No":
          - line: red
          - decision: "V(a) <=\nN(r) <=\nV(s)"
            colour: red
            "Yes":
              - line: red
            "No":
              - goto: srej-bad-nr
          - decision: "P == 1?"
            colour: red
            "Yes":
              - line: red
              - task: "V(a) ← N(r)"
                colour: red
              - line: red
              - call: "Check I Frame\nAcknowledged"
                colour: red
              - line: red
            "No":
              - line: red
          - decision: "V(s) ==\nV(a)?"
            colour: red
            "Yes":
              - line: red
              - next: 4 Timer Recovery
                colour: red
            "No":
              - line: red
              - call: "Invoke\nRetransmissi\non"
                colour: red
              - line: red
              - next: 4 Timer Recovery
                colour: red
