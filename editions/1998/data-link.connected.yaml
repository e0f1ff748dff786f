format: 1
machine: data-link
figure: C4.5
title: Data-link connected state
state: connected
heading: 3 connected
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p102: {page: 102, printed: "92"}
  p103: {page: 103, printed: "93"}
  p104: {page: 104, printed: "94"}
  p105: {page: 105, printed: "95"}
  p106: {page: 106, printed: "96"}
  p107: {page: 107, printed: "97"}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "control\nfield\nerror"
    from: lower
    sheet: p102
    steps:
      - output: "DL-ERROR\nindication\n(L)"
        to: upper
      - task: "discard\nI frame\nqueue"
        name: discard-i-frame-queue
      - call: "establish\ndata link"
      - task: "set\nlayer 3\ninitiated"
      - next: "1 awaiting\nconnection"
  - input: "info not\npremitted\nin frame"
    from: lower
    sheet: p102
    steps:
      - output: "DL-ERROR\nindication\n(M)"
        to: upper
      - goto: discard-i-frame-queue
  - input: "incorrect U\nor S frame\nlength"
    from: lower
    sheet: p102
    steps:
      - output: "DL-ERROR\nindication\n(N)"
        to: upper
      - goto: discard-i-frame-queue
  - input: "DL-CONNECT\nrequest"
    from: upper
    sheet: p102
    steps:
      - goto: discard-i-frame-queue
  - input: "DL-\nDISCONNECT\nrequest"
    from: upper
    sheet: p102
    steps:
      - task: "discard\nI frame\nqueue"
      - task: RC <-- 0
      - output: DISC (P=1)
        to: lower
      - task: "stop T3\nstart T1"
      - next: "2 awaiting\nrelease"
  - input: "DL-DATA\nrequest"
    from: upper
    sheet: p102
    steps:
      - output: "push on I\nframe queue"
        to: internal
      - next: 3 connected
  - input: "I frame\npops off\nqueue"
    from: internal
    sheet: p102
    steps:
      - decision: "peer\nreceiver\nbusy ?"
        "Yes": []
        "No":
          - decision: "V(s) =\nV(a) + k ?"
            "Yes": []
            "No":
              - task: "N(s) <-- v(s)\nN(r) <-- v(r)\np <-- 0"
              - output: I command
                to: lower
              - task: "v(s)<-v(s)+1\nclear\nacknowledge\npending"
              - decision: "T1\nrunning ?"
                "Yes":
                  - goto: 3-connected
                "No":
                  - task: "stop T3\nstart T1"
                  - goto: 3-connected
      - output: "push I\nframe on\nqueue"
        to: internal
      - next: 3 connected
        name: 3-connected
  - input: "timer T1\nexpiry"
    from: lower
    sheet: p103
    steps:
      - task: RC <-- 1
      - call: "transmit\nenquiry"
      - next: "4 timer\nrecovery"
  - input: "timer T3\nexpiry"
    from: lower
    sheet: p103
    steps:
      - task: RC <-- 0
      - call: "transmit\nenquiry"
      - next: "4 timer\nrecovery"
  - input: SABM
    from: lower
    sheet: p103
    steps:
      - task: F <-- P
        name: f-p
      - output: UA
        to: lower
      - call: "clear\nexception\nconditions"
      - output: "DL-ERROR\nindication\n(F)"
        to: upper
      - decision: "V(s) =\nV(a) ?"
        "Yes": []
        "No":
          - task: "discard\nI frame\nqueue"
          - output: "DL-CONNECT\nindication"
            to: internal
      - task: "stop T1\nstart T3\nV(s) <-- 0\nV(a) <-- 0\nV(r) <-- 0"
      - next: 3 connected
  - input: SABME
    from: lower
    sheet: p103
    steps:
      - goto: f-p
  - input: DISC
    from: lower
    sheet: p103
    steps:
      - task: "discard\nI frame\nqueue"
      - task: F <-- P
      - output: UA
        to: lower
      - output: "DL-\nDISCONNECT\nindication"
        to: upper
      - task: "stop T1\nstop T3"
      - next: 0 disconnected
  - input: UA
    from: lower
    sheet: p103
    steps:
      - output: "DL-ERROR\nindication\n(C)"
        to: upper
      - call: "establish\ndata link"
      - task: "clear\nlayer 3\ninitiated"
      - next: "1 awaiting\nconnection"
  - input: DM
    from: lower
    sheet: p103
    steps:
      - output: "DL-ERROR\nindication\n(E)"
        to: upper
      - output: "DL-\nDISCONNECT\nindication"
        to: upper
      - task: "discard\nI queue"
      - task: "stop T1\nstop T3"
      - next: 0 disconnected
  - input: FRMR
    from: lower
    sheet: p104
    steps:
      - output: "DL-ERROR\nindication\n(K)"
        to: upper
      - call: "establish\ndatalink"
      - task: "clear\nlayer 3\ninitiated"
      - next: "1 awaiting\nconnection"
  - input: "DL-FLOW\n-OFF\nrequest"
    from: upper
    sheet: p104
    steps:
      - decision: "own\nreceiver\nbusy ?"
        "Yes": []
        "No":
          - task: "set own\nreceiver\nbusy"
          - output: "RNR\nresponse\n(F = 0)"
            to: lower
          - task: "clear\nacknowledge\npending"
      - next: 3 connected
        name: 3-connected-2
  - input: "DL-FLOW\n-ON\nrequest"
    from: upper
    sheet: p104
    steps:
      - decision: "own\nreceiver\nbusy ?"
        "Yes":
          - task: "clear own\nreceiver\nbusy"
          - output: "RR command\n(P = 1)"
            to: lower
          - task: "clear\nacknowledge\npending"
          - decision: "T1\nrunning ?"
            "Yes":
              - goto: 3-connected-2
            "No":
              - task: "stop T3\nstart T1"
              - goto: 3-connected-2
        "No":
          - goto: 3-connected-2
  - input: "DL-UNIT-\nDATA\nrequest"
    from: upper
    sheet: p104
    steps:
      - output: "UI\ncommand"
        to: lower
      - next: 3 connected
  - input: UI
    from: lower
    sheet: p104
    steps:
      - call: UI check
      - decision: P = 1 ?
        "Yes":
          - call: "enquiry\nresponse\nF = 1"
        "No": []
      - next: 3 connected
  - input: RR
    from: lower
    sheet: p105
    steps:
      - task: "clear\npeer\nreceiver busy"
      - call: "check\nneed for\nresponse"
        name: check-need-for-response
      - decision: "V(a) <=\nN(r) <=\nV(s)"
        "Yes":
          - call: "check I\nframe\nAck'd"
          - next: 3 connected
        "No":
          - call: "N(r)\nerror\nrecovery"
          - next: "1 awaiting\nconnection"
  - input: RNR
    from: lower
    sheet: p105
    steps:
      - task: "set peer\nreceiver\nbusy"
      - goto: check-need-for-response
  - input: "LM-SEIZE\nconfirm"
    from: lower
    sheet: p105
    steps:
      - decision: "ack\npending?"
        "Yes":
          - task: "clear\nacknowledge\npending"
          - call: "enquiry\nresponse\nF = 0"
        "No": []
      - output: "LM-RELEASE\nrequest"
        to: lower
      - next: 3 connected
  - input: SREJ
    from: lower
    sheet: p105
    steps:
      - task: "clear peer\nreceiver\nbusy"
      - call: "check need\nfor response"
      - decision: "V(a)\n<= N(r)\n<= V(s) ?"
        "Yes":
          - decision: P/F = 1 ?
            "Yes":
              - task: V(a) <- N(r)
            "No": []
          - task: "stop T1\nstart T3"
          - call: "select T1\nvalue"
          - output: "push old\nI frame N(r)\non queue"
            to: internal
          - next: 3 connected
        "No":
          - call: "N(r)\nerror\nrecovery"
          - next: "1 awaiting\nconnection"
  - input: REJ
    from: lower
    sheet: p106
    steps:
      - task: "clear\npeer receiver\nbusy"
      - call: "check\nneed for\nresponse"
      - decision: "V(a) <=\nN(r) <=\nV(s) ?"
        "Yes":
          - task: "V(a) <-- N(r)\nstop T1\nstop T3"
          - call: "select T1\nvalue"
          - call: "invoke\nretransmission"
          - next: 3 connected
        "No":
          - call: "N(r)\nerror\nrecovery"
            name: n-r-error-recovery
          - next: "1 awaiting\nconnection"
  - input: I
    from: lower
    sheet: p106
    steps:
      - decision: command ?
        "Yes":
          - decision: "info field\nlength <=\nN1 and\ncontent is\noctet\naligned ?"
            "Yes":
              - decision: "V(a) <=\nN(r) <=\nV(s) ?"
                "Yes":
                  - call: "check I\nframes\nack'd"
                  - decision: "own\nreceiver\nbusy ?"
                    sheet: p107
                    "Yes":
                      - task: "discard\ncontents of\nI frame"
                      - decision: P = 1 ?
                        "Yes":
                          - task: "F<-1\nN(r)<-v(r)"
                          - output: RNR
                            to: lower
                          - task: "clear\nAck\npending"
                        "No": []
                      - next: 3 connected
                    "No":
                      - decision: "N(s) =\nV(r) ?"
                        "Yes":
                          - task: "V(r)= V(r) +1\nclear reject\nexception\ndecrement\nsreject\nexception if >0"
                          - output: "DL-DATA\nindication"
                            to: upper
                          - decision: "V(r) I\nframe\nstored ?"
                            name: v-r-i-frame
                            "Yes":
                              - task: "retrieve\nstored\nV(r) I\nframe"
                              - output: "DL-DATA\nindication"
                                to: upper
                              - task: V(r)<-V(r)+1
                              - goto: v-r-i-frame
                            "No":
                              - decision: P = 1 ?
                                "Yes": []
                                "No":
                                  - decision: "Ack\npending ?"
                                    "Yes":
                                      - goto: 3-connected-3
                                    "No":
                                      - output: "LM-SEIZE\nrequest"
                                        to: lower
                                      - task: "set ACK\npending"
                                      - goto: 3-connected-3
                        "No":
                          - decision: "reject\nexception ?"
                            "Yes":
                              - task: "discard\ncontents of\nI frame"
                              - decision: P = 1 ?
                                "Yes": []
                                "No":
                                  - goto: 3-connected-3
                            "No":
                              - decision: "SREJ\nenabled ?"
                                "Yes":
                                  - task: "save contens of\nI frame"
                                  - decision: "SReject\nexception\n> 0"
                                    "Yes":
                                      - task: "N(r)<-N(s)\nF = 0"
                                    "No":
                                      - decision: "N(s) >\nV(r) + 1"
                                        "Yes":
                                          - goto: discards-contents-of-i
                                        "No":
                                          - task: "N(r)<-V(r)\nF = 1"
                                  - task: "increment\nSReject\nexception"
                                  - output: SREJ
                                    to: lower
                                  - goto: clear-ack-pending
                                "No": []
                              - task: "discards\ncontents of\nI frame"
                                name: discards-contents-of-i
                              - task: "set\nreject\nexception"
                              - task: "F<-P\nN(r)<--V(r)"
                              - output: REJ
                                to: lower
                              - task: "clear\nAck\npending"
                                name: clear-ack-pending
                              - goto: 3-connected-3
                      - task: "F<-1\nN(r)<-V(r)"
                      - output: RR
                        to: lower
                      - task: "clear\nAck\npending"
                      - next: 3 connected
                        name: 3-connected-3
                "No":
                  - goto: n-r-error-recovery
            "No":
              - output: "DL-ERROR\nindication\n(O)"
                to: upper
              - call: "establish data\nlink"
              - task: "clear\nlayer 3\ninitiated"
              - next: "1 awaiting\nconnection"
        "No":
          - output: "DL-ERROR\nindication\n(S)"
            to: upper
          - task: "discard\nI frame"
          - next: 3 connected
