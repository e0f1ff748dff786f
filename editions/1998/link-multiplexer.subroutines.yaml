format: 1
machine: link-multiplexer
figure: C3.4
title: Link Multiplexer subroutines
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p88: {page: 88, printed: "78"}
notes:
  - "Note - The LM-DATA indication primitive is sent to the data\nlink machine which is responsible for communications with\nthe indicated remote (source) station."
arms:
  - subroutine: "frame\nreceived"
    steps:
      - decision: FCS OK ?
        "Yes":
          - decision: "digipeat\nenabled ?"
            "Yes":
              - decision: "am i to\ndigipeat\nframe ?"
                "Yes":
                  - task: "set \"has been\ndigipeated\" flag\nin frame"
                  - output: "PH-\nEXPEDITED-\nDATA\nrequest"
                    to: lower
                  - goto: return
                "No": []
            "No": []
          - decision: "addressed\nto me ?"
            "Yes":
              - output: "LM-DATA\nindication\n(note)"
                to: upper
            "No": []
        "No": []
      - return: null
        name: return
  - subroutine: "finish\ncurrent\ntransmission"
    steps:
      - output: "PH-RELEASE\nrequest"
        to: lower
      - task: "pop all frames\noff current\nqueue"
      - output: "push on\nserved queue"
        to: internal
      - task: "place current\nDL on served\nlist"
      - task: "current DL\n<-- null"
      - return: null
  - subroutine: "queue\nevent"
    steps:
      - decision: "requestor\n= current?"
        "Yes":
          - output: "push on\ncurrent queue"
            to: internal
        "No":
          - decision: "requestor\non served\nlist?"
            "Yes":
              - output: "push on\nserved queue"
                to: internal
            "No":
              - output: "push on\nawaiting queue"
                to: internal
      - return: null
