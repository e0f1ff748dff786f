format: 1
machine: data-link
figure: C4.5
title: Data-Link Timer Recovery State
state: timer-recovery
heading: 4 Timer recovery
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  p100: {page: 100}
  p101: {page: 101}
  p102: {page: 102}
  p103: {page: 103}
  p104: {page: 104}
  p105: {page: 105}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "DL-\nDISCONNEC\nT Request"
    from: upper
    sheet: p100
    steps:
      - task: "Discard I frame\nqueue\nRC ← 0"
      - output: DISC (P =1)
        to: lower
      - task: "Stop T3\nStart T1"
      - next: 2 Awaiting release
  - input: "DL-DATA\nRequest"
    from: upper
    sheet: p100
    steps:
      - output: "Push on I\nframe queue"
        to: internal
      - next: 4 Timer recovery
  - input: "I frame pops\noff queue"
    from: internal
    sheet: p100
    steps:
      - decision: "Peer\nreceiver\nbusy?"
        "Yes":
          - output: "Push I frame\non queue"
            to: internal
            name: push-back
          - next: 4 Timer recovery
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
                  - next: 4 Timer recovery
                "No":
                  - task: "Stop T3\nStart T1"
                  - next: 4 Timer recovery
  - input: "DL-UNIT-\nDATA\nRequest"
    from: upper
    sheet: p100
    steps:
      - output: UI Command
        to: lower
      - next: 4 Timer recovery
  - input: "DL-FLOW-\nOFF Request"
    from: upper
    sheet: p100
    steps:
      - decision: "Own\nreceiver\nbusy?"
        "Yes":
          - task: "Set own receiver\nbusy"
          - output: "RNR\nresponse\n(F = 0)"
            to: lower
          - task: "Clear\nacknowledge\npending"
        "No": []
      - next: 4 Timer recovery
        name: flow-done
  - input: "DL-FLOW-\nON Request"
    from: upper
    sheet: p100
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
    sheet: p101
    steps:
      - task: "Discard I frame\nqueue"
        name: reconnect
      - call: "Establish\ndata link"
      - task: "Set layer 3\ninitiated"
      - next: 4 Timer recovery
  - input: "Control field\nerror"
    from: lower
    sheet: p101
    steps:
      - output: "DL-ERROR\nIndication (L)"
        to: upper
      - goto: reconnect
  - input: "Info not\npermitted in\nframe"
    from: lower
    sheet: p101
    steps:
      - output: "DL-ERROR\nIndication (M)"
        to: upper
      - goto: reconnect
  - input: "Incorrect U or\nS frame\nlength"
    from: lower
    sheet: p101
    steps:
      - output: "DL-ERROR\nIndication (N)"
        to: upper
      - goto: reconnect
  - input: SABM
    from: lower
    sheet: p101
    steps:
      - task: "F ← P\nSet version 2.0"
        as_drawn:
          subroutine-in-task: The box has no side bars.
      - output: UA
        to: lower
        name: reset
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
    sheet: p101
    steps:
      - task: "F ← P\nSet version 2.2"
        as_drawn:
          subroutine-in-task: The box has no side bars.
      - goto: reset
  - input: UA
    from: lower
    sheet: p101
    steps:
      - output: "DL-ERROR\nIndication (C)"
        to: upper
      - call: "Establish\ndata link"
      - task: "Clear layer 3\ninitiated"
      - next: "1 Awaiting\nconnection"
  - input: DM
    from: lower
    sheet: p101
    steps:
      - output: "DL-ERROR\nIndication (E)"
        to: upper
      - output: "DL-\nDISCONNEC\nT Indication"
        to: upper
      - task: "Discard I frame\nqueue\nStop T1\nStop T3"
      - next: 0 Disconnected
  - input: "FRMR\nNote 1"
    from: lower
    sheet: p102
    steps:
      - output: "DL-ERROR\nIndication (K)"
        to: upper
      - call: "Establish\ndata link"
      - task: "Clear layer 3\ninitiated"
      - next: "1 Awaiting\nconnection"
  - input: UI
    from: lower
    sheet: p102
    steps:
      - call: UI check
      - decision: "P == 1?"
        "Yes":
          - call: "Enquiry\nresponse\n(F = 1)"
        "No": []
      - next: 4 Timer recovery
  - input: DISC
    from: lower
    sheet: p102
    steps:
      - task: "Discard I frame\nqueue\nF ← P"
      - output: UA
        to: lower
      - output: "DL-\nDISCONNEC\nT Indication"
        to: upper
      - task: "Stop T1\nStop T3"
      - next: 0 Disconnected
  - input: RR
    from: lower
    sheet: p102
    steps:
      - task: "Clear peer\nreceiver busy"
      - decision: "Response\n& F == 1?"
        name: supervisory
        "Yes":
          - task: Stop T1
          - call: "Select T1\nvalue"
          - decision: "V(a) <=\nN(r) <=\nV(s)?"
            "Yes":
              - task: V(a) ← N(r)
              - decision: "V(s) ==\nV(a)?"
                "Yes":
                  - task: Start T3
                  - next: 3 Connected
                "No":
                  - call: "Invoke\nretransmission"
                  - next: 4 Timer recovery
            "No":
              - goto: rr-nr-error
        "No":
          - decision: "Command\n& P == 1?"
            "Yes":
              - call: "Enquiry\nresponse F\n← 1"
            "No": []
          - decision: "V(a) <=\nN(r) <=\nV(s)?"
            "Yes":
              - task: V(a) ← N(r)
              - next: 4 Timer recovery
            "No":
              - call: "N(r) error\nrecovery"
                name: rr-nr-error
              - next: "1 Awaiting\nconnection"
  - input: RNR
    from: lower
    sheet: p102
    steps:
      - task: "Set peer receiver\nbusy"
      - goto: supervisory
  - input: "LM_SEIZE\nConfirm"
    from: lower
    sheet: p102
    steps:
      - decision: "Ack\npending?"
        "Yes":
          - task: "Clear\nacknowledge\npending"
          - call: "Enquiry\nresponse\n(F = 0)"
        "No": []
      - output: "LM-\nRELEASE\nRequest"
        to: lower
      - next: 4 Timer recovery
  - input: "Timer T1\nExpiry"
    from: lower
    sheet: p103
    steps:
      - decision: "RC ==\nN2?"
        as_drawn:
          missing-label: Neither exit is labelled.
        exits:
          - steps:
              - task: RC ← RC + 1
              - call: "Transmit\nenquiry"
              - next: 4 Timer recovery
          - steps:
              - decision: "V(a) ==\nV(s)?"
                as_drawn:
                  missing-label: Neither exit is labelled.
                exits:
                  - steps:
                      - output: "DL-Error\nIndication (I)"
                        to: upper
                  - steps:
                      - decision: "Peer\nbusy?"
                        as_drawn:
                          missing-label: Neither exit is labelled.
                        exits:
                          - steps:
                              - output: "DL-Error\nIndication (U)"
                                to: upper
                          - steps:
                              - output: "DL-Error\nIndication (T)"
                                to: upper
              - output: "DL-\nDISCONNEC\nT Request"
                to: upper
              - task: "Discard I frame\nqueue"
              - output: DM
                to: lower
              - next: 0 Disconnected
  - input: "I"
    from: lower
    sheet: p103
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
                                sheet: p104
                                "Yes":
                                  - task: "Discard contents\nof I frame"
                                  - decision: "P == 1?"
                                    "Yes":
                                      - task: "F ← 1\nN(r) ← V(r)"
                                      - output: RNR
                                        to: lower
                                      - task: Clear ack pending
                                    "No": []
                                  - next: 4 Timer recovery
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
                                      - next: 4 Timer recovery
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
                                          - next: 4 Timer recovery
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
                                          - next: 4 Timer recovery
                          - steps:
                              - call: "N(r) error\nrecovery"
                                sheet: p103
                              - next: "1 Awaiting\nconnection"
          - steps:
              - output: "DL-ERROR\nIndication (O)"
                to: upper
                sheet: p103
              - task: Discard I frame
              - next: 3 Connected
  - input: REJ
    from: lower
    sheet: p105
    steps:
      - task: "Clear peer\nreceiver busy"
      - decision: "Response\n& F == 1?"
        "Yes":
          - task: Stop T1
          - call: "Select T1\nvalue"
          - decision: "V(a) <=\nN(r) <=\nV(s)?"
            "Yes":
              - task: V(a) ← N(r)
              - decision: "V(s) ==\nV(a)?"
                "Yes":
                  - task: Start T3
                  - next: 3 Connected
                "No":
                  - call: "Invoke\nretransmission"
                    name: rej-retransmit
                  - next: 4 Timer recovery
            "No":
              - call: "N(r) error\nrecovery"
                name: rej-nr-error
              - next: "1 Awaiting\nconnection"
        "No":
          - decision: "Comman\nd & P ==\n1?"
            "Yes":
              - call: "Enquiry\nresponse F\n← 1"
            "No": []
          - decision: "V(a) <=\nN(r) <=\nV(s)?"
            "Yes":
              - task: V(a) ← N(r)
              - decision: "V(s) ==\nV(a)?"
                "Yes":
                  - next: 4 Timer recovery
                "No":
                  - goto: rej-retransmit
            "No":
              - goto: rej-nr-error
  - input: SREJ
    from: lower
    sheet: p105
    steps:
      - task: "Clear peer\nreceiver busy"
      - decision: "Response\n?"
        "Yes":
          - task: Stop T1
          - call: "Select T1\nvalue"
          - decision: "V(a) <=\nN(r) <=\nV(s)?"
            "Yes":
              - decision: "P == 1?"
                "Yes":
                  - task: V(a) ← N(r)
                "No": []
              - decision: "V(s) ==\nV(a)?"
                "Yes":
                  - task: Start T3
                  - next: 3 Connected
                "No":
                  - call: "Invoke\nretransmission"
                    name: srej-retransmit
                  - next: 4 Timer recovery
            "No":
              - call: "N(r) error\nrecovery"
                name: srej-nr-error
              - next: "1 Awaiting\nconnection"
        "No":
          - decision: "V(a) <=\nN(r) <=\nV(s)?"
            "Yes":
              - decision: "P == 1?"
                "Yes":
                  - task: V(a) ← N(r)
                "No": []
              - decision: "V(s) ==\nV(a)?"
                "Yes":
                  - next: 4 Timer recovery
                "No":
                  - goto: srej-retransmit
            "No":
              - goto: srej-nr-error
