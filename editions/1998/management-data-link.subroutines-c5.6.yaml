format: 1
machine: management-data-link
figure: C5.6
title: Management Data-link retry notification subroutine
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p127: {page: 127, printed: "117"}
arms:
  - subroutine: "initiate\nretry\nnegotiation"
    steps:
      - decision: "retry\nnegotiation\nrequested ?"
        "Yes":
          - task: "add retry\nparameter field\nto XID command"
        "No": []
      - return: null
  - subroutine: "retry\nnegotiation\nresponse"
    steps:
      - decision: "retry\nparameter\nfield\npresent?"
        "Yes":
          - decision: "new N2\nacceptable"
            "Yes":
              - task: "change to new\nN2 from XID\ncommand"
            "No":
              - task: "select and\nchange to\nsmaller N2"
          - task: "add N2\nparameter field\nto XID response"
        "No": []
      - return: null
  - subroutine: "complete\nretry\nnegotiation"
    steps:
      - decision: "retry\nparameter\nfield\npresent?"
        "Yes":
          - task: "change to new\nN2 from XID\nresponse"
        "No": []
      - return: null
