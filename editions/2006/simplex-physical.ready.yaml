format: 1
machine: simplex-physical
figure: C2a.1
title: Simplex Physical Ready State
state: ready
heading: 0 ready
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p59: {page: 59}
notes:
  - "NOTE – Normal queue\nprocessing is enabled.\nDigipeater queue is empty"
arms:
  - input: "PH-\nEXPEDITED-\nDATA\nrequest"
    from: upper
    steps:
      - output: "Add to priority\nqueue"
        to: internal
      - task: Set digipeating
      - call: "Start\ntransmitter"
      - next: 3 transmitter start
  - input: "All other\nprimitives"
    from: upper
    steps:
      - output: "Add to normal\nqueue"
        to: internal
      - next: 0 ready
  - input: "PH-SIEZE\nrequest"
    from: internal
    steps:
      - task: Clear digipeating
      - call: "Start\ntransmitter"
      - next: 3 transmitter start
  - input: "PH-\nRELEASE\nrequest"
    from: internal
    steps:
      - next: 0 ready
  - input: "PH-DATA\nrequest"
    from: internal
    steps:
      - task: "Discard: erroneous\nprimitive"
      - next: 0 ready
  - input: T-102 expiry
    from: upper
    steps:
      - task: Clear repeater up
      - next: 0 ready
  - input: "Acquisition of\nsignal"
    from: lower
    steps:
      - call: Acquisition
      - next: 1 receiving
  - input: "All other\nprimitives"
    from: lower
    steps:
      - task: "Discard: erroneous\nprimitive"
      - next: 0 ready
