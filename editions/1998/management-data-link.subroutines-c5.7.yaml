format: 1
machine: management-data-link
figure: C5.7
title: Management Data-link optional functions negotiation subroutine
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p128: {page: 128, printed: "118"}
arms:
  - subroutine: "initiate\noptional\nfunctions\nnegotiation"
    steps:
      - decision: "optional\nfunctions\nnegotiation\nrequrested?"
        "Yes":
          - task: "select required\nfunctions"
          - task: "add optional\nfunctions\nparameter field\nto XID command"
        "No": []
      - return: null
  - subroutine: "optional\nfunctions\nnegotiation\nresponse"
    steps:
      - decision: "optional\nfunctions\nparameter\nfield\npresent?"
        "Yes":
          - decision: "modulo 128\nacceptable ?"
            "Yes":
              - task: set extended
            "No":
              - task: set normal
          - decision: "SREJ/REJ\nacceptable?"
            "Yes":
              - task: "select selective\nreject-reject"
            "No":
              - decision: "SREJ\nacceptable?"
                "Yes":
                  - task: "select selective\nreject"
                "No":
                  - task: "select implicit\nreject"
          - task: "add optional\nfunctions\nparameter field\nto XID response"
        "No": []
      - return: null
  - subroutine: "complete\noptional\nfunctions\nnegotiation"
    steps:
      - decision: "optional\nfunctions\nparameter\nfield\npresent?"
        "Yes":
          - decision: "modulo 128\nacceptable ?"
            "Yes":
              - task: set extended
            "No":
              - task: set normal
          - decision: "SREJ &\nREJ\nselected?"
            "Yes":
              - task: "select selective\nreject-reject"
            "No":
              - decision: "SREJ\nselected?"
                "Yes":
                  - task: "select selective\nreject"
                "No":
                  - task: "select implicit\nreject"
        "No": []
      - return: null
