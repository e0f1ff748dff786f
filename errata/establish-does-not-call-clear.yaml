format: 1
id: establish-does-not-call-clear
title: Establish Data Link names Clear Exception Conditions in a task, and no longer calls it
type: figure
status: reported
related: [set-version-not-called]
in: data-link/subroutines/establish-data-link|establish-extended-data-link
effect: >-
  Read by its symbols, a station that resets the link keeps its busy, reject and acknowledge flags. A stale
  peer-busy flag then holds back its I frames on the new link.
sign:
  has: {box: Clear exception conditions, shape: task}
editions:
  "1998":
    verdict: absent
    basis: seen
    cite:
      - {in: data-link/subroutines/establish-data-link, figure: C4.7, page: 116, printed: "106", box: "clear\nexception\nconditions"}
      - {in: data-link/subroutines/establish-extended-data-link, figure: C4.7, page: 119, printed: "109", box: "clear\nexception\nconditions"}
  "2006":
    verdict: absent
    basis: seen
    cite:
      - {in: data-link/subroutines/establish-data-link, figure: C4.7, page: 109, box: "Clear\nexception\nconditions"}
      - {in: data-link/subroutines/establish-extended-data-link, figure: C4.7, page: 111, box: "Clear\nexception\nconditions"}
  "2017": not-checked
  "2025":
    verdict: present
    basis: seen
    cite:
      - {in: data-link/subroutines/establish-data-link, figure: C4.7a, sheet: figc4.7a.png, box: "Clear Exception\nConditions\nRC ← 1\nP ← 1"}
      - clause: "6.5"
        quote: Any busy condition that previously existed is also cleared.
fix:
  restored: 1998
  edits:
    - change: Clear Exception Conditions
      shape: call
