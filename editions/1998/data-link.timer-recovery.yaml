format: 1
machine: data-link
figure: C4.6
title: Data-link timer recovery state
state: timer-recovery
heading: "4 Timer\nRecovery"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p108: {page: 108, printed: "98"}
  p109: {page: 109, printed: "99"}
  p110: {page: 110, printed: "100"}
  p111: {page: 111, printed: "101"}
  p112: {page: 112, printed: "102"}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "control\nfield\nerror"
    from: lower
    sheet: p108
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
    sheet: p108
    steps:
      - output: "DL-ERROR\nindication\n(M)"
        to: upper
      - goto: discard-i-frame-queue
  - input: "incorrect U\nor S frame\nlength"
    from: lower
    sheet: p108
    steps:
      - output: "DL-ERROR\nindication\n(N)"
        to: upper
      - goto: discard-i-frame-queue
  - input: "DL-CONNECT\nrequest"
    from: upper
    sheet: p108
    steps:
      - goto: discard-i-frame-queue
  - input: "DL-\nDISCONNECT\nrequest"
    from: upper
    sheet: p108
    steps:
      - task: "discard\nI frame\nqueue"
      - task: RC <-- 0
      - output: DISC (P=1)
        to: lower
      - task: "stop T3\nstart T1"
      - next: "2 awaiting\nrelease"
  - input: "DL-DATA\nrequest"
    from: upper
    sheet: p108
    steps:
      - output: "push on I\nframe queue"
        to: internal
      - next: "4 timer\nrecovery"
  - input: "I frame\npops off\nqueue"
    from: internal
    sheet: p108
    steps:
      - decision: "peer\nreceiver\nbusy ?"
        "Yes": []
        "No":
          - decision: "V(s) =\nV(a) + k ?"
            "Yes": []
            "No":
              - task: "N(s) <-- V(s)\nN(r) <-- V(r)\np <-- 0"
              - output: I command
                to: lower
              - task: "V(s)<-V(s)+1\nclear\nacknowledge\npending"
              - decision: "T1\nrunning ?"
                "Yes":
                  - goto: 4-timer-recovery
                "No":
                  - task: "stop T3\nstart T1"
                  - goto: 4-timer-recovery
      - output: "push I\nframe on\nqueue"
        to: internal
      - next: "4 timer\nrecovery"
        name: 4-timer-recovery
  - input: "timer T1\nexpiry"
    from: lower
    sheet: p109
    steps:
      - decision: RC = N2 ?
        "Yes":
          - decision: "V(a) =\nV(s) ?"
            "Yes":
              - decision: "peer\nbusy ?"
                "Yes":
                  - output: "DL-ERROR\nindication\n(U)"
                    to: upper
                "No":
                  - output: "DL-ERROR\nindication\n(T)"
                    to: upper
            "No":
              - output: "DL-ERROR\nindication\n(I)"
                to: upper
          - output: "DL-\nDISCONNECT\nrequest"
            to: upper
          - task: "discard\nI frame\nqueue"
          - output: DM
            to: lower
          - next: O disconnected
        "No":
          - task: RC <-- RC + 1
          - call: "transmit\nenquiry"
          - next: "4 timer\nrecovery"
  - input: SABM
    from: lower
    sheet: p109
    steps:
      - task: "set\nversion 2.0"
        as_drawn:
          subroutine-in-task: The box has no side bars.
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
            to: upper
      - task: "stop T1\nstart T3"
      - task: "V(s) <-- 0\nV(a) <-- 0\nV(s) <-- 0"
      - next: 3 connected
  - input: SABE
    from: lower
    sheet: p109
    steps:
      - task: "set\nversion 2.2"
        as_drawn:
          subroutine-in-task: The box has no side bars.
      - goto: f-p
  - input: RR
    from: lower
    sheet: p109
    steps:
      - task: "clear\npeer\nreceiver busy"
      - decision: "response\n& F = 1 ?"
        name: response-f-1
        "Yes":
          - task: stop T1
          - call: "select T1\nvalue"
          - decision: "V(a) <=\nN(r) <=\nV(s) ?"
            "Yes":
              - task: V(a) <- N(r)
              - decision: "V(s) =\nV(a) ?"
                "Yes":
                  - task: start T3
                  - next: 3 connected
                "No":
                  - call: "invoke\nretransmission"
                  - next: "4 timer\nrecovery"
            "No": []
        "No":
          - decision: "command\n& P = 1 ?"
            "Yes":
              - call: "enquiry\nresponse\nF = 1"
            "No": []
          - decision: "V(a) <=\nN(r) <=\nV(s) ?"
            "Yes":
              - task: V(a) <- N(r)
              - next: "4 timer\nrecovery"
            "No": []
      - call: "N(r) error\nrecovery"
      - next: "1 awaiting\nconnection"
  - input: RNR
    from: lower
    sheet: p109
    steps:
      - task: "set peer\nreceiver\nbusy"
      - goto: response-f-1
  - input: DISC
    from: lower
    sheet: p110
    steps:
      - task: "dicard\nI frame\nqueue"
      - task: F<-P
      - output: UA
        to: lower
      - output: "DL-\nDISCONNECT\nindication"
        to: upper
      - task: "stop T1\nstop T3"
      - next: 0 disconnected
  - input: UA
    from: lower
    sheet: p110
    steps:
      - output: "DL-ERROR\nIndication\n(C)"
        to: upper
      - call: "establish\ndata link"
      - task: "clear Layer 3\nInitiated"
      - next: "1 awaiting\nconnection"
  - input: "LM-SEIZE\nConfirm"
    from: lower
    sheet: p110
    steps:
      - decision: "ack\npending"
        "Yes":
          - task: "cleak\nAckonwledge\nPending"
          - call: "enquiry\nresponse\nF=0"
        "No": []
      - output: "LM-SEIZE\nRequest"
        to: lower
      - next: "4 timer\nrecovery"
  - input: UI
    from: lower
    sheet: p110
    steps:
      - call: UI check
      - decision: P=1?
        "Yes":
          - call: "enquiry\nresponse\nF=1"
        "No": []
      - next: "4 timer\nrecovery"
  - input: "DL-UNIT-\nDATA\nrequest"
    from: upper
    sheet: p110
    steps:
      - output: UI command
        to: lower
      - next: "4 timer\nrecovery"
  - input: REJ
    from: lower
    sheet: p110
    steps:
      - task: "clear Peer\nreceiver Busy"
      - decision: "respond &\nF = 1?"
        "Yes":
          - task: stop T1
          - call: "select T1\nvalue"
          - decision: "V(a) <=\nN(r) <=\nV(s)"
            "Yes":
              - task: V(a) <- N(r)
              - decision: "V(s) =\nV(a) ?"
                "Yes":
                  - task: "start\nT3"
                  - next: 3 connected
                "No": []
            "No":
              - goto: n9r-error-recovery
        "No":
          - decision: "command &\nP=1?"
            "Yes":
              - call: "enquiry\nresponse\nF=1"
            "No": []
          - decision: "V(a) <=\nN(r) <=\nV(s)"
            "Yes":
              - task: V(a) <- N(r)
              - decision: "V(s) =\nV(a) ?"
                "Yes":
                  - next: "4 timer\nrecovery"
                "No": []
            "No":
              - goto: n9r-error-recovery
      - call: "invoke\nretransmission"
      - next: "4 timer\nrecovery"
      - call: "N9r)\nerror\nrecovery"
        name: n9r-error-recovery
      - next: "1 awaiting\nconnection"
  - input: DM
    from: lower
    sheet: p111
    steps:
      - output: "DL-ERROR\nindication\n(E)"
        to: upper
      - output: "DL-\nDISCONNECT\nindication"
        to: upper
      - task: "discard\nI frame\nqueue"
      - task: "stop T1\nstop T3"
      - next: 0 disconnected
  - input: "DL-FLOW\n-OFF\nrequest"
    from: upper
    sheet: p111
    steps:
      - decision: "own\nreceiver\nbusy ?"
        "Yes": []
        "No":
          - task: "set own\nreceiver\nbusy"
          - output: "RNR\nresponse\n(F = 0)"
            to: lower
          - task: "clear\nacknowledge\npending"
      - next: "4 timer\nrecovery"
        name: 4-timer-recovery-2
  - input: "DL-FLOW\n-ON\nrequest"
    from: upper
    sheet: p111
    steps:
      - decision: "own\nreceiver\nbusy ?"
        "Yes":
          - task: "clear own\nreceiver\nbusy"
          - output: "RR command\n(P = 1)"
            to: lower
          - task: "clear\nacknowledge\npending"
          - decision: "T1\nrunning ?"
            "Yes":
              - goto: 4-timer-recovery-2
            "No":
              - task: "stop T3\nstart T1"
              - goto: 4-timer-recovery-2
        "No":
          - goto: 4-timer-recovery-2
  - input: "FRMR\n(Note 1)"
    from: lower
    sheet: p111
    steps:
      - output: "DL-ERROR\nindication\n(K)"
        to: upper
      - call: "establish\ndata link"
      - task: "clear\nlayer 3\ninitiated"
      - next: "1 awaiting\nconnection"
  - input: SREJ
    from: lower
    sheet: p111
    steps:
      - task: "clear peer\nreceiver\nbusy"
      - decision: response ?
        "Yes":
          - task: stop T1
          - call: "select T1\nvalue"
          - decision: "V(a) <=\nN(r) <=\nV(s) ?"
            "Yes":
              - decision: F = 1 ?
                "Yes":
                  - task: V(a) <- N(r)
                "No": []
              - decision: "V(s) =\nV(a) ?"
                "Yes":
                  - task: start T3
                  - next: 3 connected
                "No": []
            "No":
              - goto: n-r-error-recovery
        "No":
          - decision: "V(a) <=\nN(r) <=\nV(s) ?"
            "Yes":
              - decision: P = 1 ?
                "Yes":
                  - task: V(a) <- N(r)
                "No": []
              - decision: "V(s) =\nV(a) ?"
                "Yes":
                  - next: "4 timer\nrecovery"
                "No": []
            "No":
              - goto: n-r-error-recovery
      - output: "push N(r) I\nframe on queue"
        to: internal
      - next: "4 timer\nrecovery"
      - call: "N(r) error\nrecovery"
        name: n-r-error-recovery
      - next: "1 awaiting\nconnection"
  - input: I
    from: lower
    sheet: p112
    steps:
      - decision: command ?
        "Yes":
          - decision: "info field\nlength <=\nN1 and\ncontent is\noctet\naligned ?"
            "Yes":
              - decision: "v(a) <=\nN(r) <=\nv(s) ?"
                "Yes":
                  - task: v(a) <- N(r)
                  - decision: "own\nreceiver\nbusy ?"
                    "Yes":
                      - task: "discard\ncontents of\nI frame"
                      - decision: P = 1 ?
                        "Yes":
                          - task: "F<-1\nN(r)<-v(r)"
                          - output: "RNR\n(expedited)"
                            to: lower
                          - task: "clear\nAck\npending"
                        "No": []
                      - next: "4 timer\nrecovery"
                    "No":
                      - decision: "N(s) =\nv(r) ?"
                        "Yes":
                          - task: "v(r)= v(r) +1\nclear reject\nexception\ndecrement\nSReject\nexception if >0"
                          - output: "DL-DATA\nindication"
                            to: upper
                          - decision: "v(r) I\nframe\nstored ?"
                            name: v-r-i-frame
                            "Yes":
                              - task: "retrieve\nstored\nv(r) I\nframe"
                              - output: "DL-DATA\nindication"
                                to: upper
                              - task: v(r)<-v(r)+1
                              - goto: v-r-i-frame
                            "No":
                              - decision: P = 1 ?
                                "Yes": []
                                "No":
                                  - decision: "Ack\npending ?"
                                    "Yes":
                                      - goto: 4-timer-recovery-3
                                    "No":
                                      - output: "LM-SEIZE\nrequest"
                                        to: lower
                                      - task: "set ACK\npending"
                                      - goto: 4-timer-recovery-3
                        "No":
                          - decision: "reject\nexception ?"
                            "Yes":
                              - task: "discard\ncontents of\nI frame"
                              - decision: P = 1 ?
                                "Yes": []
                                "No":
                                  - goto: 4-timer-recovery-3
                            "No":
                              - decision: "SREJ\nenabled ?"
                                "Yes":
                                  - task: "save contens of\nI frame"
                                  - decision: "SReject\nexception\n> 0"
                                    "Yes":
                                      - task: "N(r)<-N(s)\nF = 0"
                                    "No":
                                      - decision: "N(s) >\nv(r) + 1"
                                        "Yes":
                                          - goto: discards-contents-of-i
                                        "No":
                                          - task: "N(r)<-v(r)\nF = 1"
                                  - task: "increment\nSReject\nexception"
                                  - output: SREJ
                                    to: lower
                                  - goto: clear-ack-pending
                                "No": []
                              - task: "discards\ncontents of\nI frame"
                                name: discards-contents-of-i
                              - task: "set\nreject\nexception"
                              - task: "F<-P\nN(r)<-v(r)"
                              - output: REJ
                                to: lower
                              - task: "clear\nAck\npending"
                                name: clear-ack-pending
                              - goto: 4-timer-recovery-3
                      - task: "F<-1\nN(r)<-v(r)"
                      - output: RR
                        to: lower
                      - task: "clear\nAck\npending"
                      - next: "4 timer\nrecovery"
                        name: 4-timer-recovery-3
                "No":
                  - call: "N(r) error\nrecovery"
                  - next: "1 awaiting\nconnection"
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
          - next: "4 timer\nrecovery"
