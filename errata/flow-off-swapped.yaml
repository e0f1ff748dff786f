format: 1
id: flow-off-swapped
title: DL-FLOW-OFF has its Yes and No swapped
type: figure
status: verified
aliases: ["ax25spec#43"]
in: data-link/connected|timer-recovery/dl-flow-off-request
effect: The station becomes busy only if it is busy already, so layer 3 can never stop the flow.
sign:
  when: {Own receiver busy: "Yes"}
  has: Set own receiver busy
editions:
  "2017":
    verdict: present
    basis: reported
    source: the ax25sdl maintainer's article
    note: The report dates the swap to 2017, but 2006 has it already.
  "2025":
    verdict: present
    basis: seen
    cite:
      - {clause: 6.4.10, quote: "Whenever a TNC enters a busy condition, it indicates this by sending an RNR response"}
fix:
  restored: 1998
  edits:
    - swap: Own receiver busy?
