format: 1
machine: data-link
figure: C4.7
title: Data Link Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  p109: {page: 109}
  p110: {page: 110}
  p111: {page: 111}
arms:
  - subroutine: "N(r) Error\nrecovery"
    sheet: p109
    steps:
      - output: "DL-Error\nIndication (J)"
        to: upper
      - call: "Establish\ndata link"
      - task: "Clear layer 3\ninitiated"
      - return
  - subroutine: "Establish\ndata link"
    sheet: p109
    steps:
      - call: "Clear\nexception\nconditions"
      - task: "RC ← 0\nP ← 1"
      - output: SABM
        to: lower
      - task: "Stop T3\n(Re)start T1"
      - return
  - subroutine: "Clear\nexception\nconditions"
    sheet: p109
    steps:
      - task: "Clear peer\nreceiver busy\nClear own receiver\nbusy"
      - task: "Clear reject\ncondition\nClear\nacknowledge\npending"
      - return
  - subroutine: "Transmit\nenquiry"
    sheet: p109
    steps:
      - task: "P ← 1\nN(r) ← V(r)"
      - decision: "Own\nreceiver\nbusy?"
        "Yes":
          - output: "RNR\ncommand"
            to: lower
        "No":
          - output: RR command
            to: lower
      - task: "Clear\nacknowledge\npending\nStart T1"
      - return
  - subroutine: "Enquiry\nresponse"
    sheet: p109
    steps:
      - task: N(r) ← V(r)
      - decision: "Own\nreceiver\nbusy?"
        "Yes":
          - output: "RNR\ncommand"
            to: lower
        "No":
          - output: RR command
            to: lower
      - task: "Clear\nacknowledge\npending"
      - return
  - subroutine: "Invoke\nretransmission"
    sheet: p109
    steps:
      - task: "Backtrack\nX ← V(s)\nV(s) ← N(r)"
      - output: "Push old I\nframe on\nqueue"
        to: internal
        name: push-old
      - task: V(s) ← V(s) + 1
      - decision: "V(s) ==\nX?"
        "Yes":
          - return
        "No":
          - goto: push-old
  - subroutine: "Check I frame\nacknowledged"
    sheet: p110
    steps:
      - decision: "Peer\nreceiver\nbusy?"
        "Yes":
          - task: "V(a) ← N(r)\nStart T3"
          - decision: "T1\nRunning?"
            "Yes": []
            "No":
              - task: Start T1
        "No":
          - decision: "N(r) ==\nV(s)?"
            "Yes":
              - task: "V(a) ← N(r)\nStop T1\nStart T3"
              - call: "Select T1\nvalue"
            "No":
              - decision: "N(r) ==\nV(a)?"
                "Yes": []
                "No":
                  - task: "V(a) ← N(r)\nRestart T1"
      - return
  - subroutine: "Check need\nfor response"
    sheet: p110
    steps:
      - decision: "Command\n& P == 1?"
        "Yes":
          - call: "Enquiry\nresponse\nF ← 1"
        "No":
          - decision: "Response\n& F == 1?"
            "Yes":
              - output: "DL-ERROR\nIndication (A)"
                to: upper
            "No": []
      - return
  - subroutine: UI check
    sheet: p110
    steps:
      - decision: "Command?"
        "Yes":
          - decision: "Info field\nlength < = N1\n&& Content is\noctet aligned?"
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
  - subroutine: "Select T1\nvalue"
    sheet: p111
    steps:
      - decision: "RC == 0?"
        "Yes":
          - task: "SRT ← 7(SRT)/8 +\n(T1)/8 –\n(remaining time on\nT1 when last\nstopped)/8"
          - task: "Next T1 ← 2 *\nSRT"
        "No":
          - decision: "T1\nexpired?"
            "Yes":
              - task: "Next T1 ← (2 **\n(RC+1)) * SRT"
            "No": []
      - return
  - subroutine: "Establish\nextended\ndata link"
    as_drawn:
      uncalled-subroutine: No figure calls it.
    sheet: p111
    steps:
      - call: "Clear\nexception\nconditions"
      - task: "RC ← 0\nP ← 1"
      - output: SABME
        to: lower
      - task: "Stop T3\n(Re)start T1"
      - return
  - subroutine: "Set version\n2.0"
    sheet: p111
    steps:
      - task: "Set half duplex\nand implicit reject"
      - task: "Modulo ← 8\nN1R ← 2048\nkR ← 4\nT2 ← 3000\nN2 ← 10"
      - return
  - subroutine: "Set version\n2.2"
    sheet: p111
    steps:
      - task: "Set half duplex\nand selective\nreject"
      - task: "Modulo ← 128\nN1R ← 2048\nkR ←32\nT2 ← 3000\nN2 ← 10"
      - return
