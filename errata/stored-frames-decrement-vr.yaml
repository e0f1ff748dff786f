format: 1
id: stored-frames-decrement-vr
title: Delivering a stored frame moves V(r) backwards
type: figure
status: verified
aliases: ["ax25spec#47"]
in: data-link/timer-recovery/i
effect: After a stored frame is delivered the station asks again for frames that it has, and delivers them twice.
sign:
  has: V(r) ← V(r) - 1
editions:
  "2025":
    verdict: present
    basis: seen
    cite:
      - {clause: 6.4.2.1, quote: "it accepts the received I frame, increments it's receive state variable"}
fix:
  restored: 1998
  edits:
    - change: V(r) ← V(r) - 1
      to: V(r) ← V(r) + 1
