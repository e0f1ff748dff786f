format: 1
machine: duplex-physical
from: "1998"
to: "2025"
differences:
  d2809fe17:
    what: receiver-ready/acquisition-of-signal, input-changed, acquisition of signal → HW-AOS Indication
    verdict: deliberate
    reason: The duplex receiver wakes on HW-AOS, the name that C2b.2 now gives to Acquisition of Signal.
  d27d048ff:
    what: receiving/frame, input-changed, frame → HW-DATA Indication
    verdict: deliberate
    reason: C2b.2 gives a received Frame a primitive of its own, HW-DATA Indication.
  da4cd1cab:
    what: receiving/loss-of-signal, arm-removed, loss of signal
    verdict: correction
    errata: [duplex-loss-of-signal-state]
    reason: This column, which ended in the non-existent "0 receiving", is redrawn as HW-LOS Indication.
  d0bf3410d:
    what: receiving/hw-los-indication, arm-added, HW-LOS Indication
    verdict: correction
    errata: [duplex-loss-of-signal-state]
    reason: Loss of signal has its new name from C2b.2, and now ends in 0 Receiver Ready.
  d3ca7e7ef:
    what: 'transmitter-ready/ph-seize-request, shape, PH-SIEZE request: input from internal → input from upper'
    verdict: erratum
    errata: [duplex-queue-has-no-inputs]
    reason: A PH-SEIZE on the Normal Queue can no longer key the duplex transmitter.
  d9376184d:
    what: transmitter-ready/ph-seize-request, step-changed, turn on transmitter → HW-TON Request
    verdict: deliberate
    reason: The duplex transmitter is keyed with HW-TON Request, C2b.2's new name for Turn On Transmitter.
  dceb23772:
    what: 'transmitter-ready/ph-release-request, shape, PH-RELEASE request: input from internal → input from upper'
    verdict: erratum
    errata: [duplex-queue-has-no-inputs]
    reason: Transmitter Ready has no input to take a spare PH-RELEASE off the Normal Queue.
  d0b3170a4:
    what: 'transmitter-start/timer-t105-expiry, shape, T105 expiry: input from upper → input from internal'
    verdict: harmless
    reason: The duplex T105 Expiry is drawn with an inner bar; it is the same timer's expiry.
  dab1971e0:
    what: 'transmitter-start/timer-t105-expiry, branch-swap, interrupted ?: Yes and No trade branches'
    verdict: correction
    errata: [duplex-interrupted-swapped]
    reason: The confirm is now given on an ordinary start, as in the simplex machine, not only after an interruption.
  dac1278b9:
    what: 'transmitting/ph-release-request, shape, PH-RELEASE request: input from internal → input from upper'
    verdict: erratum
    errata: [duplex-queue-has-no-inputs]
    reason: A PH-RELEASE queued during key-up is never taken, so the duplex transmitter stays on.
  d30651f17:
    what: transmitting/ph-release-request, timer-t107-expiry, step-changed, turn off transmitter → HW-TOFF Request
    verdict: deliberate
    reason: The duplex transmitter is unkeyed with HW-TOFF Request, following the renaming in C2b.2.
  dd079b819:
    what: 'transmitting/ph-data-request, shape, PH-DATA request: input from internal → input from upper'
    verdict: erratum
    errata: [duplex-queue-has-no-inputs]
    reason: Transmitting sends only new PH-DATA requests, and none of the frames on the Normal Queue.
  d82785cc5:
    what: transmitting/ph-data-request, ph-expedited-data-request, step-changed, frame → HW-DATA Request
    verdict: deliberate
    reason: A frame goes to the duplex hardware as HW-DATA Request, the sending half of the old Frame primitive.
  da13b2053:
    what: 'transmitting/ph-expedited-data-request, shape, PH-EXPEDITED-DATA request: input from internal → input from upper'
    verdict: erratum
    errata: [duplex-queue-has-no-inputs]
    reason: A new expedited frame now skips the queue, as C2b.1 wants, but one queued before key-up is never sent.
