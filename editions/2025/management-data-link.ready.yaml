format: 1
machine: management-data-link
figure: C5.1
title: Management Data Link Ready State
state: ready
heading: 0 Ready
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc5.1.png}
as_drawn:
  no-catch-all: No column takes all other inputs.
arms:
  - input: "MDL-\nNEGOTIATE\nRequest"
    from: upper
    steps:
      - call: "Initiate\nClasses of\nProcedures\nNegotiation"
      - call: "Initiate\nOptional\nFunctions\nNegotiation"
      - call: "Initiate N1\nNegotiation"
      - call: "Initiate\nWindow\nNegotiation"
      - call: "Initiate Retry\nNegotiation"
      - call: "Initiate T1\nNegotiation"
      - task: "AV ← 0\nP ← 1\nStart TM201"
      - output: "XID\nCommand"
        to: lower
      - next: 1 Negotiating
  - input: "XID\nCommand"
    from: lower
    steps:
      - decision: "P == 1?"
        "Yes":
          - call: "Classes of\nProcedures\nNegotiation\nResponse"
          - call: "Optional\nFunctions\nNegotiation\nResponse"
          - call: "N1\nNegotiation\nResponse"
          - call: "Window\nNegotiation\nResponse"
          - call: "Retry\nNegotiation\nResponse"
          - call: "T1\nNegotiation\nResponse"
          - task: "P ← 1"
          - output: "XID\nResponse"
            to: lower
          - next: 0 Ready
        "No":
          - output: "MDL-ERROR\nIndicate (A)"
            to: upper
          - next: 0 Ready
  - input: "XID\nResponse"
    from: lower
    steps:
      - output: "MDL-ERROR\nIndicate (B)"
        to: upper
      - next: 0 Ready
