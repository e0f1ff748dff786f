format: 1
machine: simplex-physical
figure: C2a.9
title: Simplex Physical Subroutines
read:
  by: model
  how: Drafted by machine and read against the enlarged picture; a second, independent reading agreed, with no disagreement to settle.
sheets:
  p67: {page: 67}
arms:
  - subroutine: "Start\nTransmitter"
    steps:
      - task: "Suspend priority\nqueue processing\nSuspend normal\nqueue processing"
      - task: "Stop all timers\nexcept T100\nStart T103"
      - output: "PH-BUSY\nIndication"
        to: upper
      - output: "Turn on\ntransmitter"
        to: lower
      - return: null
  - subroutine: Acquisition
    steps:
      - task: "Set repeater up\nStop all timers"
      - task: "Suspend priority\nqueue processing\nSuspend normal\nqueue processing"
      - output: "PH-BUSY\nIndication"
        to: upper
      - return: null
