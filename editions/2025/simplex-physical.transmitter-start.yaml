format: 1
machine: simplex-physical
figure: C2a.4
title: Simplex Physical Transmitter Start State
state: transmitter-start
heading: 3 Transmitter Start
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc2a.4.png}
notes:
  - "NOTE – Normal and Priority Queue\nProcessing are Suspended."
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nRequest"
    from: upper
    steps:
      - output: "Add Frame to\nPriority\nQueue"
        to: internal
      - next: 3 Transmitter Start
  - input: "All Other\nPrimitives"
    from: upper
    steps:
      - output: "Add to\nNormal\nQueue"
        to: internal
      - next: 3 Transmitter Start
  - input: T100 Expiry
    from: internal
    steps:
      - task: Clear Repeater Up
      - next: 3 Transmitter Start
  - input: T103 Expiry
    from: internal
    steps:
      - decision: "Repeater\nUp?"
        "Yes":
          - task: Start T105
          - next: 3 Transmitter Start
        "No":
          - task: Start T104
          - next: 3 Transmitter Start
  - input: T104 Expiry
    from: internal
    steps:
      - task: "Set Repeater Up\nStart T105"
      - next: 3 Transmitter Start
  - input: T105 Expiry
    from: internal
    steps:
      - task: Start T106
      - decision: "Digipeat-\ning?"
        "Yes":
          - task: "Resume\nProcessing Priority\nQueue"
          - next: 5 Digipeating
        "No":
          - task: Start T107
          - decision: "Interrup-\nted?"
            "Yes": []
            "No":
              - output: "PH_SIEZE\nConfirm"
                to: upper
          - task: "Resume\nProcessing Normal\nQueue"
          - next: 4 Transmitting
