format: 1
machine: simplex-physical
figure: C2a.5
title: Simplex physical transmitter start state
state: transmitter-start
heading: "3 transmitter\nstart"
read:
  by: extraction
  how: Traced from the PDF's vector drawing by 'transcribe extract'.
sheets:
  p69: {page: 69, printed: "59"}
notes:
  - "NOTE - Normal queue and digipeating queue processing\nare suspended"
arms:
  - input: "PH-\nEXPEDITED-\nDATA request"
    from: upper
    steps:
      - output: "add frame to\npriority\nqueue"
        to: internal
      - next: "3 transmitter\nstart"
  - input: "all other\nprimitives"
    from: upper
    steps:
      - output: "add to normal\nqueue"
        to: internal
      - next: "3 transmitter\nstart"
  - input: "T100\nexpiry"
    from: upper
    steps:
      - task: "clear repater\nup"
      - next: "3 transmitter\nstart"
  - input: "T104\nexpiry"
    from: upper
    steps:
      - task: set repeater up
      - task: "start\nT105"
      - next: "3 transmitter\nstart"
  - input: "T103\nexpiry"
    from: upper
    steps:
      - decision: "repeater\nup ?"
        "Yes":
          - task: "start\nT105"
          - next: "3 transmitter\nstart"
        "No":
          - task: "start\nT104"
          - next: "3 transmitter\nstart"
  - input: "T105\nexpiry"
    from: upper
    steps:
      - task: "start\nT106"
      - decision: digipeating
        "Yes":
          - task: "resume\nprocessing\npriority queue"
          - next: 5 digipeating
        "No":
          - task: "start\nT107"
          - decision: interrupted
            "Yes": []
            "No":
              - output: "PH-SEIZE\nconfirm"
                to: upper
          - task: "resume\nprocessing\nnormal queue"
          - next: 4 transmitting
