format: 1
id: set-version-puts-n2-below-rc
title: Set Version can put N2 below a retry count that is not cleared
type: figure
status: verified
related: [retry-count-not-cleared, fallback-keeps-version-2.2, set-version-not-called]
in: [data-link/disconnected|timer-recovery/sabm|sabme, data-link/awaiting-v22-connection/sabm]
effect: >-
  Set Version puts N2 back to 10. A station that was allowed more retries, and has used 11, is left with RC above
  N2. In 2025 a SABM that crosses its SABME then takes it to Awaiting Connection, which gives up only at RC = N2.
  If no UA comes, it sends SABM for ever.
note: >-
  It takes an N2 above 10, as configured or as an earlier link negotiated it. In the other arms the station goes to
  Connected, where RC is set again before it is next compared with N2.
sign:
  any:
    - {has: Set version 2.0, lacks: RC ← ...}
    - {has: Set version 2.2, lacks: RC ← ...}
editions:
  "1998":
    verdict: present
    basis: seen
    cite:
      - {in: data-link/disconnected/sabm, figure: C4.2, page: 95, printed: "85", box: "set\nversion 2.0"}
      - {in: data-link/timer-recovery/sabm, figure: C4.6, page: 109, printed: "99", box: "set\nversion 2.0"}
      - {in: data-link/disconnected/sabme, figure: C4.2, page: 95, printed: "85", box: "set\nversion 2.2"}
      - {in: data-link/timer-recovery/sabme, figure: C4.6, page: 109, printed: "99", box: "set\nversion 2.2"}
  "2006":
    verdict: present
    basis: seen
    cite:
      - {in: data-link/disconnected/sabm, figure: C4.1, page: 89, box: Set version 2.0}
      - {in: data-link/timer-recovery/sabm, figure: C4.5, page: 101, box: "F ← P\nSet version 2.0"}
      - {in: data-link/disconnected/sabme, figure: C4.1, page: 89, box: Set version 2.2}
      - {in: data-link/timer-recovery/sabme, figure: C4.5, page: 101, box: "F ← P\nSet version 2.2"}
  "2017": not-checked
  "2025":
    verdict: present
    basis: seen
    cite:
      - {in: data-link/timer-recovery/sabm, figure: C4.5b, sheet: figc4.5b.png, box: "F ← P\nSet Version 2.0"}
      - {in: data-link/awaiting-v22-connection/sabm, figure: C4.6b, sheet: figc4.6b.png, box: Set Version 2.0}
      - {in: data-link/timer-recovery/sabme, figure: C4.5b, sheet: figc4.5b.png, box: "F ← P\nSet Version 2.2"}
      - clause: "6.3.1"
        quote: until it has tried unsuccessfully N2 times
fix:
  proposed: V6
  follows: [set-version-not-called, recovery-reset-stops-t3]
  note: >-
    2025 already clears RC for a SABM or SABME in Disconnected and in Connected, and starts it afresh when an FRMR
    makes a call fall back to version 2.0.
  edits:
    - in: data-link/timer-recovery/sabm|sabme
      insert: [task: RC ← 0]
      after: V(r) ← 0
      tail: shared
    - in: data-link/awaiting-v22-connection/sabm
      insert: [task: RC ← 0]
      after: Set Version 2.0
proofs: [V6]
