-------------------------------- MODULE Lasso --------------------------------
(* TLC's counterexample to ComesToRest need not be the shortest.  This      *)
(* model finds the least depth of a state from which a run can go round for *)
(* ever: it marks a restless state, and looks for a way back to the mark.   *)
EXTENDS Link

VARIABLE mark  \* <<>>, or <<the marked state, its depth>>.

Least == 4  \* The register of the least depth so far.
ASSUME TLCSet(Least, 2147483647)

NoteDepth(depth) ==
  IF depth < TLCGet(Least) THEN TLCSet(Least, depth) /\ PrintT("cycle " \o ToString(depth)) ELSE TRUE

(* TLC counts levels from 1.                                                *)
Depth(level) == level - 1

Wander == mark = <<>> /\ Depth(TLCGet("level")) < TLCGet(Least) /\ Next /\ UNCHANGED mark

Spin == /\ mark = <<>> /\ SpinsForEver = TRUE
        /\ NoteDepth(Depth(TLCGet("level")))
        /\ UNCHANGED <<vars, mark>>

Circle ==
  \E m \in {IF mark = <<>> THEN <<vars, Depth(TLCGet("level"))>> ELSE mark} :
    /\ m[2] < TLCGet(Least) /\ Restless = TRUE
    /\ Free /\ vars' # vars
    /\ IF vars' = m[1] THEN NoteDepth(m[2]) ELSE TRUE
    /\ mark' = m

LassoSpec == Init /\ mark = <<>> /\ [][Wander \/ Spin \/ Circle]_<<vars, mark>>
=============================================================================
