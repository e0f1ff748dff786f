format: 1
machine: simplex-physical
figure: C2a.3
title: Simplex Physical Transmitter Suppression State
state: transmitter-suppression
heading: "2 Transmitter\nSuppression"
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2a.3.png}
notes:
  - "Note – Normal and Priority Queue\nProcessing is Suspended."
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "Add to\nPriority\nQueue"
        to: internal
      - task: Set Digipeating
      - call: "Start\nTransmitter"
      - next: 3 Transmitter Start
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: "2 Transmitter\nSuppression"
  - input: T100 Expiry
    from: internal
    steps:
      - task: Clear Repeater Up
      - next: "2 Transmitter\nSuppression"
  - input: T101 Expiry
    from: internal
    steps:
      - decision: "Priority\nQueue\nEmpty?"
        name: priority-queue
        "Yes":
          - task: "R ← Random\nNumber in Range\n0 to 255"
          - decision: "R < p?"
            "Yes":
              - decision: "Interrup-\nted?"
                "Yes":
                  - call: "Start\nTransmitter"
                  - next: 3 Transmitter Start
                "No":
                  - task: "Resume\nProcessing Normal\nQueue"
                  - next: 0 Ready
            "No":
              - task: Start T102
              - next: "2 Transmitter\nSuppression"
        "No":
          - task: Set Digipeater
          - call: "Start\nTransmitter"
          - next: 3 Transmitter Start
  - input: T102 Expiry
    from: internal
    steps:
      - goto: priority-queue
  - input: "HW-AOS\nIndication"
    from: lower
    steps:
      - call: Acquisition
      - next: 1 Receiving
  - input: "All Other\nPrimitives"
    from: lower
    steps:
      - task: "Discard:\nErroneous\nPrimitive"
      - next: 0 Ready
