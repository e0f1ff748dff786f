format: 1
machine: management-data-link
figure: C5.3
title: Management Data-link N1 notification subroutine
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p124: {page: 124, printed: "114"}
arms:
  - subroutine: "initiate N1\nnotification"
    steps:
      - decision: "N1\nnegotiation\nrequested?"
        "Yes":
          - task: "add RX N1\nparameter field\nto XID command"
        "No": []
      - return: null
  - subroutine: "N1\nnotification\nresponse"
    steps:
      - decision: "N1\nparameter\nfield\npresent?"
        "Yes":
          - decision: "TX N1\nacceptable ?"
            "Yes":
              - task: "change to new\nTX N1 from XID\ncommand"
            "No":
              - task: "set TX N1 to\ndefault"
          - task: "add RX N1\nparameter field\nto XID response"
        "No": []
      - return: null
  - subroutine: "complete N1\nnotification"
    steps:
      - decision: "N1\nparameter\nfield\npresent?"
        "Yes":
          - decision: "TX N1\nacceptable ?"
            "Yes":
              - task: "change to new\nRX N1 from XID\nresponse"
            "No":
              - task: "set TX N1 to\ndefault"
        "No": []
      - return: null
