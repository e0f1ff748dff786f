format: 1
machine: management-data-link
figure: C5.8
title: Management Data-link classes of procedure negotiation subroutines C-5-1
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p129: {page: 129, printed: "119"}
arms:
  - subroutine: "initiate\nclasses of\nprocedures\nnegotiation"
    steps:
      - decision: "optional\nfunctions\nnegotiation\nrequrested?"
        "Yes":
          - task: "select\nrequested\nfunctions"
          - task: "add optional\nfunctions\nparameter field\nto XID command"
        "No": []
      - return: null
  - subroutine: "classes of\nprocedures\nnegotiation\nresponse"
    steps:
      - decision: "optional\nfunctions\nparameter\nfield\npresent?"
        "Yes":
          - decision: "full-duplex\nacceptable?"
            "Yes":
              - task: set full-duplex
            "No":
              - task: set half-duplex
          - task: "add optional\nfunctions\nparameter to\nXID response"
        "No": []
      - return: null
  - subroutine: "complete\nclasses of\nprocedures\nnegotiation"
    steps:
      - decision: "optional\nfunction\nparameter\nfield\npresent?"
        "Yes":
          - decision: "full-\nduplex\nselected?"
            "Yes":
              - task: set full-duplex
            "No":
              - task: set half-duplex
        "No": []
      - return: null
