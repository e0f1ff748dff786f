format: 1
machine: data-link
figure: C4.7
title: Data Link Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc4.7a.png, figure: C4.7a}
  b: {image: figc4.7b.png, figure: C4.7b}
arms:
  - subroutine: "N(r) Error\nRecovery"
    sheet: a
    steps:
      - output: "DL-ERROR\nIndication (J)"
        to: upper
      - call: "Establish\nData Link"
      - task: "Clear Layer 3\nInitiated"
      - return
  - subroutine: "Clear\nException\nConditions"
    sheet: a
    steps:
      - task: "Clear Peer\nReceiver Busy\nClear Own\nReceiver Busy\nClear Reject\nCondition\nClear Sreject\nCondition\nClear\nAcknowledge\nPending\nDiscard I Queue\nEntries"
        coloured: {green: ["Discard I Queue\nEntries"]}
      - return
  - subroutine: "Transmit\nEnquiry"
    sheet: a
    steps:
      - task: "P ← 1\nN(r) ← V(r)"
        coloured: {green: ["P ← 1"]}
      - decision: "Own\nReceiver\nBusy?"
        "Yes":
          - output: "RNR\nCommand"
            to: lower
        "No":
          - output: "RR\nCommand"
            to: lower
      - task: "Clear\nAcknowledge\nPending\nStart T1"
      - return
  - subroutine: "Enquiry\nResponse"
    sheet: a
    steps:
      - task: "N(r) ← V(r)"
      # The outline runs through the first and last lines of this label.
      - decision: "F==1 &\n(Frame==RR\n||\nFrame==RNR\n||\nFrame==I)?"
        colour: green
        "Yes": []
        "No":
          - line: green
          - goto: ready
      - decision: "Own\nReceiver\nBusy?"
        "Yes":
          - output: "RNR\nResponse"
            to: lower
            coloured: {green: [Response]}
          - task: "Clear\nAcknowledge\nPending"
        "No":
          - decision: "SREJ\nEnabled?"
            colour: green
            "Yes":
              - line: green
              # The No line starts a few pixels short of the diamond's tip; read as joined.
              - decision: "Mod 8?"
                colour: green
                "Yes":
                  - line: green
                  - output: "DL-ERROR\nIndication\n(add)"
                    to: upper
                    colour: green
                  - line: green
                "No":
                  - line: green
              - decision: "Out of\nSequence\nFrames in\nReceive\nBuffer?"
                colour: green
                "Yes":
                  - line: green
                  - output: SREJ
                    to: lower
                    colour: green
                  - line: green
                "No":
                  - line: green
            "No": []
          - output: RR Response
            to: lower
            name: ready
            coloured: {green: [Response]}
          - task: "Clear\nAcknowledge\nPending"
      - return
  - subroutine: "Invoke\nRetransmissi\non"
    sheet: a
    steps:
      - task: "Backtrack\nX ← V(s)\nV(s) ← N(r)"
      - output: "Push Old I\nFrame onto\nQueue"
        to: internal
        name: push
      - task: "V(s) ← V(s) + 1"
      - decision: "V(s) ==\nX?"
        "Yes":
          - return
        "No":
          - goto: push
  - subroutine: "Check I\nFrame\nAcknowledge\nd"
    sheet: a
    steps:
      - decision: "Peer\nReceiver\nBusy?"
        "Yes":
          - task: "V(a) ← N(r)\nStop T3"
            coloured: {green: [Stop T3]}
          - decision: "T1\nRunning?"
            "Yes": []
            "No":
              - task: Start T1
        "No":
          - decision: "N(r) ==\nV(s)?"
            "Yes":
              - task: "V(a) ← N(r)\nStop T1\nStart T3"
              - call: "Select T1\nValue"
            "No":
              - decision: "N(r) ==\nV(a)?"
                "Yes": []
                "No":
                  - task: "V(a) ← N(r)\nStart T1"
                    coloured: {green: [Start T1]}
      - return
  - subroutine: "Establish\nExtended\nData Link"
    as_drawn:
      uncalled-subroutine: No figure calls it.
    sheet: a
    steps:
      - task: "Clear Exception\nConditions\nRC ← 1\nP ← 1"
        as_drawn:
          subroutine-in-task: The box has no side bars.
        name: establish
        coloured: {green: ["RC ← 1"]}
      - decision: "Mod 128?"
        "Yes":
          - output: SABME
            to: lower
        "No":
          - line: green
          - output: SABM
            to: lower
          - line: green
      - task: "Stop T3\nStart T1"
      - return
  - subroutine: "Establish\nData Link"
    sheet: a
    steps:
      - line: green
      - goto: establish
  - subroutine: "Check Need\nfor Response"
    sheet: b
    steps:
      - decision: "Comman\nd & P ==\n1?"
        "Yes":
          - call: "Enquiry\nResponse\n(F = 1)"
        "No":
          - decision: "Response\n& F == 1?"
            "Yes":
              - output: "DL-ERROR\nIndication (A)"
                to: upper
            "No": []
      - return
  - subroutine: UI Check
    sheet: b
    steps:
      - decision: "Comman\nd?"
        "Yes":
          - decision: "Info Field\nLength <=\nN1 &\nContent is\nOctet\nAligned?"
            "Yes":
              - output: "DL-UNIT-\nDATA\nIndication"
                to: upper
            "No":
              - output: "DL-ERROR\nIndication (K)"
                to: upper
        "No":
          - output: "DL-ERROR\nIndication (Q)"
            to: upper
      - return
  - subroutine: Select T1
    sheet: b
    steps:
      - decision: "RC == 0?"
        "Yes":
          - task: "SRT ← 7(SRT)/8 +\n(T1)/8 -\n(Remaining Time\non T1 When Last\nStopped)/8\nNext T1 ← 2 *\nSRT"
        "No":
          - decision: "T1\nExpired?"
            "Yes":
              - task: "Next T1 ←\n(RC*0.25)+SRT*2"
                colour: green
            "No": []
      - return
  - subroutine: "Set Version\n2.0"
    sheet: b
    steps:
      - task: "Set Half Duplex\nSet Implicit Reject\nModulo ← 8\nN1 ← 2048\nk ← 8\nT2 ← 3000\nN2 ← 10"
      - return
  - subroutine: "Set Version\n2.2"
    sheet: b
    steps:
      - task: "Set Half Duplex\nSet Selective\nReject\nModulo ← 128\nN1 ← 2048\nk ← 32\nT2 ← 3000\nN2 ← 10"
      - return
