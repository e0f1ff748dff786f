-------------------------------- MODULE Notes --------------------------------
(* What TLC prints for the cross-check.  It is kept in TLC's registers, so  *)
(* it adds no states.  It needs a breadth-first search with one worker.     *)
EXTENDS Integers, Sequences, TLC

FiredRegister == 1   \* The rows that have fired.
BrokenRegister == 2  \* The rules that have been broken.
LevelRegister == 3   \* The level that was being expanded when the first was.
ASSUME TLCSet(FiredRegister, {}) /\ TLCSet(BrokenRegister, {}) /\ TLCSet(LevelRegister, -1)

(* Always TRUE.  Prints the names that the register lacks, and adds them.   *)
(* In an action TLC would take a disjunction for two moves, hence the IF.   *)
Note(register, what, names) ==
  IF names \subseteq TLCGet(register) THEN TRUE
  ELSE /\ \A name \in names \ TLCGet(register) : PrintT(what \o " " \o name)
       /\ TLCSet(register, TLCGet(register) \cup names)

NoteFired(rows) == Note(FiredRegister, "fired", rows)

(* FALSE for the first state that breaks each rule, so that TLC prints the  *)
(* run that leads to it.                                                    *)
NothingNewIn(broken) ==
  broken \subseteq TLCGet(BrokenRegister) \/ (Note(BrokenRegister, "broken", broken) /\ FALSE)

(* Once a rule is broken, TLC's -continue finishes that level and this      *)
(* guard stops it there.  So no result depends on the order of the search.  *)
Searching(level) ==
  IF TLCGet(BrokenRegister) = {} THEN TLCSet(LevelRegister, level) ELSE level <= TLCGet(LevelRegister)
=============================================================================
