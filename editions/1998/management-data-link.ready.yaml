format: 1
machine: management-data-link
figure: C5.1
title: Management Data-link ready state
state: ready
heading: 0 ready
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p122: {page: 122, printed: "112"}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "MDL-\nNEGOTIATE\nrequest"
    from: upper
    steps:
      - call: "initiate\nclasses of\nprocedures\nnegotiation"
      - call: "initiate\noptional\nfunctions\nnegotiation"
      - call: "initiate N1\nnotification"
      - call: "initiate\nwindow\nnotification"
      - call: "initiate retry\nnegotiation"
      - call: "initiate T1\nnegotiation"
      - task: "AC <-- 0;\nP <-- 1;\nstart TM201"
      - output: XID command
        to: lower
      - next: 1 negotiating
  - input: "XID\ncommand"
    from: lower
    steps:
      - decision: P = 1 ?
        "Yes":
          - call: "classes of\nprocedures\nnegotiation\nresponse"
          - call: "optional\nfunctions\nnegotiation\nresponse"
          - call: "N1\nnotification\nresponse"
          - call: "window\nnotification\nresponse"
          - call: "retry\nnegotiation\nresponse"
          - call: "T1\nnegotiation\nresponse"
          - task: P <-- 1
          - output: "XID\nresponse"
            to: lower
          - next: 0 ready
        "No":
          - output: "MDL-ERROR\nindicate\n(A)"
            to: upper
          - next: 0 ready
  - input: "XID\nresponse"
    from: lower
    steps:
      - output: "MDL-ERROR\nindicate\n(B)"
        to: upper
      - next: 0 ready
