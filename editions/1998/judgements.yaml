# Readings that the drawing alone does not settle; 'transcribe extract' follows them. Model-labelled.
format: 1
white_text:
  - figure: C2a.3
    text: NOTE - Normal queue and digipeating queue processing is suspended
    read: false
    reason: A note beside the state symbol that is white on white, so no reader of the page has seen it.
  - figure: C3.1
    text: Note -- Only the awaiting queue is served in this state
    read: false
    reason: A note beside the state symbol that is white on white, so no reader of the page has seen it.
  - figure: C4.3
    text: I
    read: false
    reason: >-
      Seven labels have a white "I" before "frame" or "queue". The page shows "discard queue", "discard frame
      queue" and "push frame on queue", and the 2006 and 2025 redraws have those words too.
  - figure: C4.4
    text: request
    read: false
    reason: >-
      The last line of the DL-UNIT-DATA input is white. The page shows "DL-UNIT-DATA" alone; that it is the
      request follows from the notch.
