format: 1
machine: data-link
figure: C4.4
title: Data-Link Connected State
state: connected
heading: 3 Connected
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  p95: {page: 95}
  p96: {page: 96}
  p97: {page: 97}
  p98: {page: 98}
  p99: {page: 99}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "DL-\nDISCONNEC\nT Request"
    from: upper
    sheet: p95
    steps:
      - task: "Discard I frame\nqueue\nRC ← 0"
      - output: DISC (P =1)
        to: lower
      - task: "Stop T3\nStart T1"
      - next: 2 Awaiting release
  - input: "DL-DATA\nRequest"
    from: upper
    sheet: p95
    steps:
      - output: "Push on I\nframe queue"
        to: internal
      - next: 3 Connected
  - input: "I frame pops\noff queue"
    from: internal
    sheet: p95
    steps:
      - decision: "Peer\nreceiver\nbusy?"
        "Yes":
          - output: "Push I frame\non queue"
            to: internal
            name: push-back
          - next: 3 Connected
        "No":
          - decision: "V(s)\n==V(a)+k\n?"
            "Yes":
              - goto: push-back
            "No":
              - task: "N(s) ←V(s)\nN(r) ← V(r)\np ← 0"
              - output: I Command
                to: lower
              - task: "V(s) ← V(s) + 1\nClear\nacknowledge\npending"
              - decision: "TI\nrunning?"
                "Yes":
                  - next: 3 Connected
                "No":
                  - task: "Stop T3\nStart T1"
                  - next: 3 Connected
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    sheet: p95
    steps:
      - output: UI Command
        to: lower
      - next: 3 Connected
  - input: "DL-FLOW-\nOFF Request"
    from: upper
    sheet: p95
    steps:
      - decision: "Own\nreceiver\nbusy?"
        "Yes":
          - task: "Set own receiver\nbusy"
          - output: "RNR\nresponse\n(F = 0)"
            to: lower
          - task: "Clear\nacknowledge\npending"
        "No": []
      - next: 3 Connected
        name: flow-done
  - input: "DL-FLOW-\nON Request"
    from: upper
    sheet: p95
    steps:
      - decision: "Own\nreceiver\nbusy?"
        "Yes":
          - task: "Clear own receiver\nbusy"
          - output: "RR command\n(P = 1)"
            to: lower
          - task: "Clear\nacknowledge\npending"
          - decision: "T1\nrunning?"
            "Yes": []
            "No":
              - task: "Stop T3\nStart T1"
        "No": []
      - goto: flow-done
  - input: "DL-\nCONNECT\nRequest"
    from: upper
    sheet: p96
    steps:
      - task: "Discard I frame\nqueue"
        name: reconnect
      - call: "Establish\ndata link"
      - task: "Set layer 3\ninitiated"
      - next: "1 Awaiting\nconnection"
  - input: "Control field\nerror"
    from: lower
    sheet: p96
    steps:
      - output: "DL-ERROR\nIndication (L)"
        to: upper
      - goto: reconnect
  - input: "Info not\npermitted in\nframe"
    from: lower
    sheet: p96
    steps:
      - output: "DL-ERROR\nIndication (M)"
        to: upper
      - goto: reconnect
  - input: "Incorrect U or\nS frame\nlength"
    from: lower
    sheet: p96
    steps:
      - output: "DL-ERROR\nIndication (N)"
        to: upper
      - goto: reconnect
  - input: "Timer T1\nExpiry"
    from: lower
    sheet: p96
    steps:
      - task: RC ← 1
      - call: "Transmit\nenquiry"
      - next: 4 Timer recovery
        name: recover
  - input: "Timer T3\nExpiry"
    from: lower
    sheet: p96
    steps:
      - task: RC ← 1
      - call: "Transmit\nenquiry"
      - goto: recover
  - input: SABM
    from: lower
    sheet: p96
    steps:
      - task: F ← P
        name: reset
      - output: UA
        to: lower
      - call: "Clear\nexception\nconditions"
      - output: "DL-ERROR\nIndication (F)"
        to: upper
      - decision: "V(s) ==\nV(a)?"
        "Yes": []
        "No":
          - task: "Discard I frame\nqueue"
          - output: "DL-\nCONNECT\nIndication"
            to: upper
      - task: "Stop T1\nStart T3\nV(s) ← 0\nV(a) ← 0\nV(r) ← 0"
      - next: 3 Connected
  - input: SABME
    from: lower
    sheet: p96
    steps:
      - goto: reset
  - input: FRMR
    from: lower
    sheet: p97
    steps:
      - output: "DL-ERROR\nIndication (K)"
        to: upper
      - call: "Establish\ndata link"
      - task: "Clear layer 3\ninitiated"
      - next: "1 Awaiting\nconnection"
  - input: UI
    from: lower
    sheet: p97
    steps:
      - call: UI check
      - decision: "P == 1?"
        "Yes":
          - call: "Enquiry\nresponse\n(F = 1)"
        "No": []
      - next: 3 Connected
  - input: DISC
    from: lower
    sheet: p97
    steps:
      - task: "Discard I frame\nqueue\nF ← P"
      - output: UA
        to: lower
      - output: "DL-\nDISCONNEC\nT Indication"
        to: upper
      - task: "Stop T1\nStop T3"
      - next: 0 Disconnected
  - input: UA
    from: lower
    sheet: p97
    steps:
      - output: "DL-ERROR\nIndication (C)"
        to: upper
      - call: "Establish\ndata link"
      - task: "Clear layer 3\ninitiated"
      - next: "1 Awaiting\nconnection"
  - input: DM
    from: lower
    sheet: p97
    steps:
      - output: "DL-ERROR\nIndication (E)"
        to: upper
      - output: "DL-\nDISCONNEC\nT Indication"
        to: upper
      - task: "Discard I frame\nqueue\nStop T1\nStop T3"
      - next: 0 Disconnected
  - input: RR
    from: lower
    sheet: p97
    steps:
      - task: "Clear peer\nreceiver busy"
      - call: "Check need\nfor response"
        name: supervisory
      - decision: "V(a) <=\nN(r) <=\nV(s)"
        "Yes":
          - call: "Check I frame\nacknowledge\nd"
          - next: 3 Connected
        "No":
          - call: "N(r) error\nrecovery"
          - next: "1 Awaiting\nconnection"
  - input: RNR
    from: lower
    sheet: p97
    steps:
      - task: "Set peer receiver\nbusy"
      - goto: supervisory
  - input: "LM_SEIZE\nConfirm"
    from: lower
    sheet: p97
    steps:
      - decision: "Ack\npending?"
        "Yes":
          - task: "Clear\nacknowledge\npending"
          - call: "Enquiry\nresponse\n(F = 0)"
        "No": []
      - output: "LM-\nRELEASE\nRequest"
        to: lower
      - next: 3 Connected
  - input: SREJ
    from: lower
    sheet: p98
    steps:
      - task: "Clear peer\nreceiver busy"
      - call: "Check need\nfor response"
      - decision: "V(a) <=\nN(r) <=\nV(s)?"
        "Yes":
          - decision: "P/F == 1?"
            "Yes":
              - task: V(a) ← N(r)
            "No": []
          - task: "Stop T1\nStart T3"
          - call: "Select T1\nvalue"
          - output: "Push old I\nframe N(r) on\nqueue"
            to: internal
          - next: 3 Connected
        "No":
          - goto: nr-error
  - input: REJ
    from: lower
    sheet: p98
    steps:
      - task: "Clear peer\nreceiver busy"
      - call: "Check need\nfor response"
      - decision: "V(a) <=\nN(r) <=\nV(s)?"
        "Yes":
          - task: "V(a) ← N(r)\nStop T1\nStop T3"
          - call: "Select T1\nvalue"
          - call: "Invoke\nretransmissio\nn"
          - next: 3 Connected
        "No":
          - call: "N(r) error\nrecovery"
            name: nr-error
          - next: "1 Awaiting\nconnection"
  - input: "I"
    from: lower
    sheet: p98
    steps:
      - decision: "Comman\nd?"
        as_drawn:
          missing-label: Neither exit is labelled.
        exits:
          - steps:
              - decision: "Info field\nlength <= N1\nand content is\noctet aligned?"
                as_drawn:
                  missing-label: Neither exit is labelled.
                exits:
                  - steps:
                      - output: "DL-ERROR\nIndication (O)"
                        to: upper
                      - call: "Establish\ndata link"
                      - task: "Clear layer 3\ninitiated"
                      - next: "1 Awaiting\nconnection"
                  - steps:
                      - decision: "V(a) <=\nN(r) <=\nV(s)"
                        as_drawn:
                          missing-label: Neither exit is labelled.
                        exits:
                          - steps:
                              - call: "Check I\nframes ack'd"
                              - decision: "Own\nreceive\nbusy?"
                                sheet: p99
                                "Yes":
                                  - task: "Discard contents\nof I frame"
                                  - decision: "P == 1?"
                                    "Yes":
                                      - task: "F ← 1\nN(r) ← V(r)"
                                      - output: RNR
                                        to: lower
                                      - task: Clear ack pending
                                    "No": []
                                  - next: 3 Connected
                                "No":
                                  - decision: "N(s) ==\nV(r)"
                                    "Yes":
                                      - task: "V(r) = V(r) +1\nClear reject\nexception\nDecrement sreject\nexception if > 0"
                                      - output: "DL-DATA\nIndication"
                                        to: upper
                                      - decision: "V(r) I\nframe\nstored?"
                                        name: stored
                                        "Yes":
                                          - task: "Retrieve stored\nV(r) I frame"
                                          - output: "DL-DATA\nIndication"
                                            to: upper
                                          - task: "V(r) ,-- V(r) +1"
                                          - goto: stored
                                        "No": []
                                      - decision: "P == 1?"
                                        "Yes":
                                          - goto: answer-poll
                                        "No": []
                                      - decision: "Ack\npending?"
                                        "Yes": []
                                        "No":
                                          - output: "LM SEIZE\nRequest"
                                            to: lower
                                          - task: Set Ack Pending
                                      - next: 3 Connected
                                    "No":
                                      - decision: "Reject\nexception\n?"
                                        "Yes":
                                          - task: "Discard contents\nof I frame"
                                          - decision: "P == 1?"
                                            "Yes":
                                              - task: "F ← 1\nN(r) ← V(r)"
                                                name: answer-poll
                                              - output: RR
                                                to: lower
                                              - task: Clear ack pending
                                            "No": []
                                          - next: 3 Connected
                                        "No":
                                          - decision: "SREJ\nenabled?"
                                            "Yes":
                                              - task: "Save contents of I\nframe"
                                              - decision: "Sreject\nexception\n> 0?"
                                                "Yes":
                                                  - task: "N(r) ←N)s)\nF ← 0"
                                                "No":
                                                  - decision: "N(s) >\nV(r) + 1?"
                                                    "Yes":
                                                      - goto: reject
                                                    "No":
                                                      - task: "N(r) ←V(r)\nF ← 1"
                                              - task: "Increment Sreject\nexception"
                                              - output: SREJ
                                                to: lower
                                            "No":
                                              - task: "Discard contents\nof I frame\nSet reject\nexception\nF ← P\nN(r) ← V(r)"
                                                name: reject
                                              - output: REJ
                                                to: lower
                                              - task: Clear ack pending
                                          - next: 3 Connected
                          - steps:
                              - call: "N(r) error\nrecovery"
                                sheet: p98
                              - next: "1 Awaiting\nconnection"
          - steps:
              - output: "DL-ERROR\nIndication (O)"
                to: upper
                sheet: p98
              - task: Discard I frame
              - next: 3 Connected
