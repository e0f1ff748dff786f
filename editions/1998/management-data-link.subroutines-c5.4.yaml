format: 1
machine: management-data-link
figure: C5.4
title: Management Data-link window notification subroutine
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p125: {page: 125, printed: "115"}
arms:
  - subroutine: "initiate\nwindow\nnotification"
    steps:
      - decision: "k negotiation\nrequested?"
        "Yes":
          - task: "add RX k\nparameter field\nto XID command"
        "No": []
      - return: null
  - subroutine: "window\nnotification\nresponse"
    steps:
      - decision: "window\nparameter\nfield\npresent?"
        "Yes":
          - decision: "new k\nacceptable ?"
            "Yes":
              - task: "change to new\nTX k from XID\ncommand"
            "No":
              - task: "change to\ndefault k"
          - task: "add RX k\nparameter field\nto XID response"
        "No": []
      - return: null
  - subroutine: "complete\nwindow\nnotification"
    steps:
      - decision: "window\nparameter\nfield\npresent?"
        "Yes":
          - decision: "new k\nacceptable ?"
            "Yes":
              - task: "change to new\nTX k from XID\nresponse"
            "No":
              - task: "change to\ndefault TX k"
        "No": []
      - return: null
