format: 1
id: xid-before-or-after-connection
title: XID is exchanged only before the connection in one clause, and after the UA in another
type: prose
status: reported
related: [negotiation-follows-connect]
in: management-data-link/ready
effect: A station that follows C5.3 sends its XID at a time when a peer that follows 6.3.2 does not provide for one.
editions:
  "1998":
    verdict: absent
    basis: seen
    cite:
      - {clause: 6.3.2, quote: "Parameter negotiation occurs at any time"}
  "2006":
    verdict: absent
    basis: seen
    cite:
      - {clause: 6.3.2, quote: "Parameter negotiation occurs at any time"}
  "2017": not-checked
  "2025":
    verdict: present
    basis: seen
    cite:
      - {clause: 6.3.2, quote: "Parameter negotiation occurs only before the connection is made"}
      - {clause: C5.3, quote: "will send an XID command after it receives the UA frame"}
no-fix: The clauses disagree with each other, and the management figures work at either time.
