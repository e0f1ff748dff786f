format: 1
machine: link-multiplexer
figure: C3.4
title: Link Mutliplexer Subroutines
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p83: {page: 83}
notes:
  - "NOTE 1- The LM-DATA\nIndication primitive is sent\nto the data-link machine\nwhich is responsible for\ncommunications with the\nindicated remote (source)\nstation."
arms:
  - subroutine: "Frame\nreceived"
    steps:
      - decision: FCS OK?
        "Yes":
          - decision: "Digipeat\nenabled?"
            "Yes":
              - decision: "Am I to\ndigipeat\nframe?"
                "Yes":
                  - task: "Set “has been\ndigipeated” flag in\nfarme"
                  - output: "PH-\nEXPEDITED-\nDATA\nRequest"
                    to: lower
                  - goto: return
                "No": []
            "No": []
          - decision: "Addres-\nsed to\nme?"
            "Yes":
              - output: "LM-DATA\nIndication\n(Note 1)"
                to: upper
            "No": []
        "No": []
      - return: null
        name: return
  - subroutine: "Finish current\ntransmission"
    steps:
      - output: "PH-\nRELEASE\nRequest"
        to: lower
      - task: "Pop all frames off\ncurrent queue"
      - output: "Push on\nserved queue"
        to: internal
      - task: "Place current DL\non served list\nCurrent DL <- null"
      - return: null
  - subroutine: Queue event
    steps:
      - decision: "Reques-\ntor ==\ncurrent?"
        "Yes":
          - output: "Push on\ncurrent queue"
            to: internal
        "No":
          - decision: "Reques-\ntor on\nserved\nlist?"
            "Yes":
              - output: "Push on\nserved queue"
                to: internal
            "No":
              - output: "Push on\nawaiting\nqueue"
                to: internal
      - return: null
