format: 1
machine: segmenter
from: "1998"
to: "2025"
differences:
  d67ab0dcb:
    what: ready/dl-data-request, next-state, 0 ready → 1 Reassembling Data
    verdict: erratum
    errata: [segmenter-enters-reassembler-states]
    reason: After its last I-frame segment the segmenter goes to Reassembling Data, a state that it lacks.
  d10a4d63e:
    what: ready/dl-unit-data-indication, arm-removed, DL-UNIT-DATA indication
    verdict: correction
    errata: [segmenter-awaits-indication]
    reason: Layer 3 sends no DL-UNIT-DATA indication; the column is now headed Request.
  d9c5f9e7f:
    what: ready/dl-unit-data-request, arm-added, DL-UNIT-DATA Request
    verdict: erratum
    errata: [segmenter-enters-reassembler-states, segmenter-awaits-indication]
    reason: The unit data column has its right heading at last, but now ends in a state of the reassembler.
