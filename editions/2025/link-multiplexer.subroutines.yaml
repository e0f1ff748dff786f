format: 1
machine: link-multiplexer
figure: C3.4
title: Link Multiplexer Subroutines
read:
  by: model
  how: Two independent readings that agreed.
sheets:
  a: {image: figc3.4.png}
notes:
  - "Note 1 – The LM-DATA\nIndication Primitive is sent\nto the Data Link Machine\nwhich is Responsible for\nCommunications with the\nIndicated Remote (Source)\nStation."
arms:
  - subroutine: "Frame\nReceived"
    steps:
      - decision: "FCS OK?"
        "Yes":
          - decision: "Digipeat\nEnabled?"
            "Yes":
              - decision: "Am I to\nDigipeat\nFrame?"
                "Yes":
                  - task: "Set “Has Been\nDigipeated” Flag in\nFrame"
                  - output: "PH-\nEXPEDITED-\nDATA\nRequest"
                    to: lower
                "No":
                  - decision: "Addres-\nsed to\nMe?"
                    name: addressed
                    "Yes":
                      - output: "LM-DATA\nIndication\n(Note 1)"
                        to: upper
                    "No": []
            "No":
              - goto: addressed
        "No": []
      - return
  - subroutine: "Finish\nCurrent\nTransmission"
    steps:
      - output: "PH-\nRELEASE\nRequest"
        to: lower
      - output: "Pop All\nFrames off\nCurrent\nQueue and\nonto Served\nQueue"
        to: internal
      - task: "Place Current DL\non Served List.\nCurrent DL <- Null"
      - return
  - subroutine: Queue Event
    steps:
      - decision: "Requesto\nr ==\nCurrent\nDL?"
        "Yes":
          - output: "Push On\nCurrent\nQueue"
            to: internal
        "No":
          - decision: "Requesto\nr on\nServed\nList?"
            "Yes":
              - output: "Push on\nServed\nQueue"
                to: internal
            "No":
              - output: "Push on\nAwaiting\nQueue"
                to: internal
      - return
