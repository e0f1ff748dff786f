format: 1
machine: management-data-link
figure: C5.3
title: MDL N1 Notification Subroutines
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading differed in 1 place, a double space, settled on the picture.
sheets:
  p116: {page: 116}
  p117: {page: 117}
  p118: {page: 118}
  p119: {page: 119}
  p120: {page: 120}
  p121: {page: 121}
  p122: {page: 122}
arms:
  - subroutine: "Initiate N1\nnotification"
    sheet: p116
    steps:
      - decision: "N1 notification\nrequested?"
        "Yes":
          - task: "Add receive N1\nparameter field to\nXID command"
        "No": []
      - return: null
  - subroutine: "N1\nnotification\nresponse"
    sheet: p116
    steps:
      - decision: "N1 parameter\nfield present?"
        "Yes":
          - decision: "Transmit N1\nacceptable?"
            "Yes":
              - task: "Accept transmit N1\nfrom XID\ncommand"
            "No":
              - task: "Set transmit N1 to\ndefault"
          - task: "Add receive N1\nparameter field to\nXID response"
        "No": []
      - return: null
  - subroutine: "Complete N1\nnotification"
    sheet: p116
    steps:
      - decision: "N1 parameter\nfield present?"
        "Yes":
          - decision: "Transmit N1\nacceptable?"
            "Yes":
              - task: "Accept receive N1\nfrom XID response"
            "No":
              - task: "Set receive N1 to\ndefault"
        "No": []
      - return: null
  - subroutine: "Initiate\nwindow\nnotification"
    sheet: p117
    steps:
      - decision: "k notification\nrequested?"
        "Yes":
          - task: "Add receive k\nparameter field to\nXID command"
        "No": []
      - return: null
  - subroutine: "window\nnotification\nresponse"
    sheet: p117
    steps:
      - decision: "k parameter\nfield present?"
        "Yes":
          - decision: "Transmit k\nacceptable?"
            "Yes":
              - task: "Accept transmit k\nfrom XID\ncommand"
            "No":
              - task: "Set transmit k to\ndefault"
          - task: "Add receive k\nparameter field to\nXID response"
        "No": []
      - return: null
  - subroutine: "Complete\nwindow\nnotification"
    sheet: p117
    steps:
      - decision: "k parameter\nfield present?"
        "Yes":
          - decision: "Transmit k\nacceptable?"
            "Yes":
              - task: "Accept receive k\nfrom XID response"
            "No":
              - task: "Set receive k to\ndefault"
        "No": []
      - return: null
  - subroutine: "Initiate T1\nNegotiation"
    sheet: p118
    steps:
      - decision: "T1 notification\nrequested?"
        "Yes":
          - task: "Add receive T1\nparameter field to\nXID command"
        "No": []
      - return: null
  - subroutine: "T1\nnegotiation\nresponse"
    sheet: p118
    steps:
      - decision: "T1 parameter\nfield present?"
        "Yes":
          - decision: "Transmit T1\nacceptable?"
            "Yes":
              - task: "Accept transmit T1\nfrom XID\ncommand"
            "No":
              - task: "Set transmit T1 to\ndefault"
          - task: "Add receive T1\nparameter field to\nXID response"
        "No": []
      - return: null
  - subroutine: "Complete T1\nNegotiation"
    sheet: p118
    steps:
      - decision: "T1 parameter\nfield present?"
        "Yes":
          - task: "Accept receive T1\nfrom XID response"
        "No": []
      - return: null
  - subroutine: "Initiate retry\nNegotiation"
    sheet: p119
    steps:
      - decision: "N2 notification\nrequested?"
        "Yes":
          - task: "Add receive N2\nparameter field to\nXID command"
        "No": []
      - return: null
  - subroutine: "Retry\nnegotiation\nresponse"
    sheet: p119
    steps:
      - decision: "N2 parameter\nfield present?"
        "Yes":
          - decision: "Transmit N2\nacceptable?"
            "Yes":
              - task: "Accept transmit N2\nfrom XID\ncommand"
            "No":
              - task: "Set transmit N2 to\ndefault"
          - task: "Add receive N2\nparameter field to\nXID response"
        "No": []
      - return: null
  - subroutine: "Complete\nretry\nNegotiation"
    sheet: p119
    steps:
      - decision: "N2 parameter\nfield present?"
        "Yes":
          - task: "Accept receive N2\nfrom XID response"
        "No": []
      - return: null
  - subroutine: "Initiate\nclasses of\nprocedure\nNegotiation"
    sheet: p120
    steps:
      - decision: "COP\nnotification\nrequested?"
        "Yes":
          - task: "Select full or half\nduplex\nAdd COP  parameter\nfield to XID command"
        "No": []
      - return: null
  - subroutine: "Classes of\nprocedure\nnegotiation\nresponse"
    sheet: p120
    steps:
      - decision: "COP parameter\nfield present?"
        "Yes":
          - decision: "Full-duplex\nacceptable?"
            "Yes":
              - task: Set full-duplex
            "No":
              - task: Set half-duplex
          - task: "Add COP\nfunctions\nparameter field to\nXID response"
        "No": []
      - return: null
  - subroutine: "Complete\nclasses of\nprocedure\nNegotiation"
    sheet: p120
    steps:
      - decision: "COP parameter\nfield present?"
        "Yes":
          - decision: "Full-duplex\nacceptable?"
            "Yes":
              - task: Set full-duplex
            "No":
              - task: Set half-duplex
        "No": []
      - return: null
  - subroutine: "Initiate\noptional\nfunctions\nNegotiation"
    sheet: p121
    steps:
      - decision: "OF notification\nrequested?"
        "Yes":
          - task: "Select required\nfunctions\nAdd OF parameter\nfield to XID command"
        "No": []
      - return: null
  - subroutine: "Optional\nfunctions\nnegotiation\nresponse"
    sheet: p121
    steps:
      - decision: "OF parameter\nfield present?"
        "Yes":
          - decision: "Modulo 128\nacceptable?"
            "Yes":
              - task: Set extended
            "No":
              - task: Set normal
          - decision: "SREJ/REJ\nacceptable?"
            "Yes":
              - task: "Set selective\nreject/reject"
            "No":
              - decision: "SREJ\nacceptable?"
                "Yes":
                  - task: Set selective reject
                "No":
                  - task: Set implicit reject
          - task: "Add OF functions\nparameter field to\nXID response"
        "No": []
      - return: null
  - subroutine: "Complete\noptional\nfunctions\nnegotiation\nresponse"
    sheet: p122
    steps:
      - decision: "OF parameter\nfield present?"
        as_drawn:
          missing-label: Only the Yes exit is labelled.
        exits:
          - label: "Yes"
            steps:
              - decision: "Modulo 128\nacceptable?"
                "Yes":
                  - task: Set extended
                "No":
                  - task: Set normal
              - decision: "SREJ/REJ\nacceptable?"
                "Yes":
                  - task: "Set selective\nreject/reject"
                "No":
                  - decision: "SREJ\nacceptable?"
                    "Yes":
                      - task: Set selective reject
                    "No":
                      - task: Set implicit reject
              - task: "Add OF functions\nparameter field to\nXID response"
          - steps: []
      - return: null
