format: 1
machine: management-data-link
figure: C5.1
title: Management Data-link Ready State
state: ready
heading: 0 Ready
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p114: {page: 114}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "MDL-\nNEGOTIATE\nRequest"
    from: upper
    steps:
      - call: "Initiate\nclasses of\nprocedures\nnegotiation"
      - call: "Initiate\noptional\nfunctions\nnegotiation"
      - call: "Initiate N1\nnotification"
      - call: "Initiate\nwindow\nnegotiation"
      - call: "Initiate retry\nnegotiation"
      - call: "Initiate T1\nnegotiation"
      - task: "AV ← 0\nP ← 1\nStart TM201"
      - output: "XID\ncommand"
        to: lower
      - next: 1 Negotiating
  - input: "XID\ncommand"
    from: lower
    steps:
      - decision: P == 1?
        "Yes":
          - call: "Classes of\nprocedures\nnegotiation\nresponse"
          - call: "Optional\nfunctions\nnegotiation\nresponse"
          - call: "N1\nnotification\nresponse"
          - call: "Window\nnotification\nresponse"
          - call: "Retry\nnegotiation\nresponse"
          - call: "T1\nnegotiation\nresponse"
          - task: P ← 1
          - output: XID response
            to: lower
          - next: 0 ready
        "No":
          - output: "MDL-ERROR\nIndicate (A)"
            to: upper
          - next: O Ready
  - input: XID response
    from: lower
    steps:
      - output: "MDL-ERROR\nIndicate (B)"
        to: upper
      - next: 0 ready
