format: 1
machine: reassembler
from: "1998"
to: "2025"
differences:
  dafa9f4ee:
    what: reassembling-data/timer-tr210-expiry, step-added, Free all Allocated Buffers
    verdict: correction
    reason: A time-out in Reassembling Data now frees the buffers, as C6.2 always said.
  dc1cfaf17:
    what: reassembling-data/dl-data-indication, step-changed, subsequent segment? → Next Segment?
    verdict: harmless
    reason: '"Next" is stricter than "subsequent", but an I-frame segment that is not next fails the count test anyway.'
  d14564956:
    what: reassembling-data/dl-data-indication, step-changed, stop TR210 → Free all Allocated Buffers
    verdict: erratum
    errata: [bad-segment-leaves-tr210-running]
    reason: A bad I-frame segment now shares the time-out's path, which frees the buffers but does not stop TR210.
  d91d9e081:
    what: reassembling-data/all-other-dl-primitives, step-changed, discard all accumulated segments → Send Unmodified Primitive
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: Reassembling Data passes another primitive up and keeps its segments, against C6.2.
  d57d63231:
    what: reassembling-data/all-other-dl-primitives, step-removed, stop TR210
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: TR210 runs on after a disconnection or reset in Reassembling Data.
  d278cd913:
    what: reassembling-data/all-other-dl-primitives, step-removed, DL-ERROR indiciation (Z)
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: Layer 3 gets no error Z when another event breaks into a run of I-frame segments.
  d32096e3f:
    what: reassembling-data/all-other-dl-primitives, step-removed, save received DL primitive
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: Unit data is no longer saved for Ready to examine, so a UI segment goes up with its header.
  d796b8078:
    what: reassembling-data/all-other-dl-primitives, next-state, 0 ready → 1 Reassembling Data
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: The machine stays in Reassembling Data, where C6.2 returns to state 0.
  d62db1405:
    what: reassembling-unit-data/timer-tr210-expiry, step-added, Free all Allocated Buffers
    verdict: correction
    reason: The buffers of a timed-out unit data reassembly are now freed, which 1998 has only in its text.
  d51630ba3:
    what: reassembling-unit-data/dl-unit-data-indication, step-changed, subsequent segment? → Next Segment?
    verdict: harmless
    reason: Whether a UI segment is "subsequent" or "next", the count test after it discards the same segments.
  d35879b2c:
    what: reassembling-unit-data/dl-unit-data-indication, step-changed, stop TR210 → Free all Allocated Buffers
    verdict: erratum
    errata: [bad-segment-leaves-tr210-running]
    reason: A bad UI segment frees the buffers now, but returns to Ready with TR210 running.
  df81dd843:
    what: reassembling-unit-data/all-other-dl-primitives, step-changed, discard all accumulated segments → Send Unmodified Primitive
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: Accumulated UI segments are kept across another primitive, although C6.2 discards them.
  d0a720617:
    what: reassembling-unit-data/all-other-dl-primitives, step-removed, stop TR210
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: Another primitive no longer stops TR210 in Reassembling Unit Data.
  d2a4d9863:
    what: reassembling-unit-data/all-other-dl-primitives, step-removed, DL-ERROR indiciation (Z)
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: The error that C6.2 promises when a run of UI segments is interrupted is not given.
  d14969c86:
    what: reassembling-unit-data/all-other-dl-primitives, step-removed, save received DL primitive
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: Connected data is no longer saved for Ready, so an I-frame segment goes up unassembled.
  dc7866f98:
    what: reassembling-unit-data/all-other-dl-primitives, next-state, 0 ready → 2 Reassembling Unit Data
    verdict: erratum
    errata: [reassembly-survives-other-primitives]
    reason: Reassembling Unit Data goes on after another primitive instead of returning to Ready.
