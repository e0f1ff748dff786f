format: 1
machine: data-link
figure: C4.7
title: Data-link subroutines state
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p116: {page: 116, printed: "106"}
  p117: {page: 117, printed: "107"}
  p118: {page: 118, printed: "108"}
  p119: {page: 119, printed: "109"}
notes:
  - "No,\nNot all frames\nack'd"
arms:
  - subroutine: "N(r)\nerror\nrecovery"
    sheet: p116
    steps:
      - output: "DL-ERROR\nindication\n(J)"
        to: upper
      - call: "establish\ndata link"
      - task: "clear\nlayer 3\ninitiated"
      - return: null
  - subroutine: "establish\ndata link"
    sheet: p116
    steps:
      - call: "clear\nexception\nconditions"
      - task: "RC <- 0\nP <- 1"
      - output: SABM
        to: lower
      - task: "stop T3\n(re)start T1"
      - return: null
  - subroutine: "clear\nexception\nconditions"
    sheet: p116
    steps:
      - task: "clear peer\nreceiver\nbusy"
      - task: "clear\nreject\nexception"
      - task: "clear own\nreceiver\nbusy"
      - task: "clear\nacknowledge\npending"
      - return: null
  - subroutine: "transmit\nenquiry"
    sheet: p116
    steps:
      - task: "P <- 1\nN(r) <- v(r)"
      - decision: "own\nreceiver\nbusy ?"
        "Yes":
          - output: "RNR\ncommand"
            to: lower
        "No":
          - output: RR command
            to: lower
      - task: "clear\nacknowledge\npending"
      - task: start T1
      - return: null
  - subroutine: "enquiry\nresponse"
    sheet: p116
    steps:
      - task: N(r) <- v(r)
      - decision: "own\nreceiver\nbusy ?"
        "Yes":
          - output: "RNR\ncommand"
            to: lower
        "No":
          - output: RR command
            to: lower
      - task: "clear\nacknowledge\npending"
      - return: null
  - subroutine: "invoke\nretransmission"
    sheet: p117
    steps:
      - task: "backtrack\nx<-v(s);\nv(s)<-N(r)"
      - output: "push old\nI frame\non queue"
        name: push-old-i-frame
        to: internal
      - task: v(s)<-v(s)+1
      - decision: V(s) = x ?
        "Yes":
          - return: null
        "No":
          - goto: push-old-i-frame
  - subroutine: "check I\nframe\nack'd"
    sheet: p117
    steps:
      - decision: "peer\nbusy ?"
        "Yes":
          - task: "v(a)<-N(r)\nstart T3"
          - decision: "T1\nrunning ?"
            "Yes": []
            "No":
              - task: start T1
        "No":
          - decision: "N(r) =\nv(s) ?"
            "Yes":
              - task: "v(a)<-N(r)\nstop T1\nstart T3"
              - call: "select T1\nvalue"
            "No":
              - decision: "N(r) =\nv(a) ?"
                "Yes": []
                "No":
                  - task: "v(a)<-N(r)\nrestart T1"
      - return: null
  - subroutine: "check\nneed for\nresponse"
    sheet: p118
    steps:
      - decision: "command &\nP = 1 ?"
        "Yes":
          - call: "enquiry\nresponse\nF = 1"
        "No":
          - decision: "response &\nF = 1 ?"
            "Yes":
              - output: "DL-ERROR\nindication\n(A)"
                to: upper
            "No": []
      - return: null
  - subroutine: "UI\ncheck"
    sheet: p118
    steps:
      - decision: command ?
        "Yes":
          - decision: "info field\nlength <=\nN1 and\ncontent is\noctet\naligned"
            "Yes":
              - output: "DL-UNIT\n-DATA\nindication"
                to: upper
            "No":
              - output: "DL-ERROR\nindication\n(K)"
                to: upper
        "No":
          - output: "DL-ERROR\nindication\n(Q)"
            to: upper
      - return: null
  - subroutine: "select T1\nvalue"
    sheet: p119
    steps:
      - decision: RC = 0 ?
        "Yes":
          - task: "new SRT <-\n(7/8*SRT)+\n(1/8*old T1\nvalue) -\n(1/8*\nremaining time\non T1 when last\nstopped"
          - task: "next T1 value *\ntwice SRT"
        "No":
          - decision: "T1\nexpired ?"
            "Yes":
              - task: "next T1 value *\n2** (RC + 1)\ntimes SRT"
            "No": []
      - return: null
  - subroutine: "establish\nextended\ndata link"
    as_drawn:
      uncalled-subroutine: No figure calls it.
    sheet: p119
    steps:
      - call: "clear\nexception\nconditions"
      - task: "RC <-- 0\nP <-- 1"
      - output: SABME
        to: lower
      - task: "stop T3\n(re)start T1"
      - return: null
  - subroutine: "set\nversion\n2.0"
    sheet: p119
    steps:
      - task: "set Half Duplex\nand Implicit\nReject"
      - task: "Modulo <-- 8\nN1R <-- 2048\nkR <-- 4\nT2 <-- 3000\nN2 <-- 10"
      - return: null
  - subroutine: "set\nversion\n2.2"
    sheet: p119
    steps:
      - task: "set Half Duplex\nSelective\nReject"
      - task: "Modulo<-- 128\nN1R <-- 2048\nkR <-- 32\nT2 <-- 3000\nN2 <-- 10"
      - return: null
