format: 1
machine: management-data-link
figure: C5.5
title: Management Data-link T1 negotiation subroutine
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p126: {page: 126, printed: "116"}
arms:
  - subroutine: "initiate T1\nnegotiation"
    steps:
      - decision: "T1\nnegotiation\nrequested ?"
        "Yes":
          - task: "add T1\nparameter field\nto XID command"
        "No": []
      - return: null
  - subroutine: "T1\nnegotiation\nresponse"
    steps:
      - decision: "T1\nparameter\nfield\npresent?"
        "Yes":
          - decision: "new T1\nacceptable?"
            "Yes":
              - task: "change to new\nT1 from XID\ncommand"
            "No":
              - task: "select and\nchange to\nsmaller T1"
          - task: "add T1\nparameter field\nto XID response"
        "No": []
      - return: null
  - subroutine: "complete T1\nnegotiation"
    steps:
      - decision: "T1\nparameter\nfield\npresent?"
        "Yes":
          - task: "change to new\nT1 from XID\nresponse"
        "No": []
      - return: null
