------------------------------- MODULE Runner -------------------------------
(* Handling one input: which arm takes it, and the walk through that arm's *)
(* boxes.  What the boxes say is left to Meaning.                          *)
(*                                                                         *)
(* TLC works out a constant definition once, as it starts.  TLCEval makes  *)
(* it tabulate a function then, and not at each use.                       *)
EXTENDS Meaning

MostBoxes == 2000
DeepestCall == 20

Statement == TLCEval([text \in {entry[1] : entry \in Statements} |->
                        (CHOOSE entry \in Statements : entry[1] = text)[2]])

-----------------------------------------------------------------------------
(* Which arm takes an input.  Arms are known by their places in Arms.      *)

CatchAll(layer) == "all other primitives from " \o layer

NameIn(arm, text) ==
  LET said == Statement[text]
  IN  CASE said.op = "call" -> said.name
        [] said.op = "signal" /\ said.name \in {"all other primitives", "all other DL primitives"} ->
             CatchAll(arm.from)
        [] OTHER -> text

Heading(a) == Range(Arms[a].boxes[1].says)
Names == TLCEval([a \in DOMAIN Arms |-> {NameIn(Arms[a], text) : text \in Heading(a)}])
ArmsOf == TLCEval([state \in States \cup {""} |-> {a \in DOMAIN Arms : Arms[a].state = state}])
Named(state, name) == {a \in ArmsOf[state] : name \in Names[a]}
Subroutines(name) == Named("", name)

(* The names under which an input may be drawn, the closest first.         *)
DrawnAs(input, command) ==
  <<input>>
  \o (IF \E r \in Requests : input = r \o " request" THEN <<CHOOSE r \in Requests : input = r \o " request">>
      ELSE IF input \notin Frames THEN <<>>
      ELSE IF ~command THEN <<input \o " response">>
      ELSE IF input \notin Numbered THEN <<input \o " command", "all other commands">>
      ELSE <<input \o " command", "I, RR, RNR, REJ or SREJ commands", "all other commands">>)
  \o <<CatchAll(LayerOf(input))>>

RECURSIVE Closest(_, _)
Closest(state, names) ==
  IF names = <<>> THEN {}
  ELSE LET arms == Named(state, Head(names)) IN IF arms # {} THEN arms ELSE Closest(state, Tail(names))

(* An input symbol that is not understood might be meant for any input.    *)
Unread == {state \in States : \E a \in ArmsOf[state] : \E text \in Heading(a) : Statement[text].op = "unknown"}

NoArm == 0
InDoubt == -1
ArmFor(state, input, command) ==
  LET arms == Closest(state, DrawnAs(input, command))
  IN  CASE Cardinality(arms) > 1 -> InDoubt
        [] state \in Unread /\ Named(state, input) = {} -> InDoubt
        [] arms = {} -> IF state \in PartlyTranscribed THEN InDoubt ELSE NoArm
        [] OTHER -> CHOOSE a \in arms : TRUE

Dispatch == TLCEval([state \in States |-> TLCEval([input \in Inputs |->
              [command |-> ArmFor(state, input, TRUE), other |-> ArmFor(state, input, FALSE)]])])

(* The states that have an arm of their own for a timer's expiry.          *)
HandlesT1 == {state \in States : Named(state, T1Expiry) # {}}
HandlesT3 == {state \in States : Named(state, T3Expiry) # {}}

-----------------------------------------------------------------------------
(* Each box as an instruction.  0 stands for a missing line.               *)

Meaningless == [kind |-> "undefined"]

(* A call with a bit assigns it first.                                     *)
DeedsOf(said) ==
  IF said.op # "call" THEN IF IsAction(said) THEN <<said>> ELSE <<[op |-> "undefined"]>>
  ELSE IF Cardinality(Subroutines(said.name)) # 1 THEN <<[op |-> "undefined"]>>
  ELSE (IF said.bit = <<>> THEN <<>>
        ELSE <<[op |-> "assign", target |-> said.bit[1], value |-> [op |-> "number", value |-> said.bit[2]]]>>)
       \o <<[op |-> "call", arm |-> CHOOSE a \in Subroutines(said.name) : TRUE]>>
Deeds == TLCEval([text \in DOMAIN Statement |-> DeedsOf(Statement[text])])

RECURSIVE AllDeeds(_)
AllDeeds(texts) == IF texts = <<>> THEN <<>> ELSE Deeds[Head(texts)] \o AllDeeds(Tail(texts))

Ending(arm, box) ==
  LET said == Statement[box.says[1]]
  IN  CASE said.op = "return" /\ arm.state = "" -> [kind |-> "end", row |-> box.row, state |-> "", saves |-> FALSE]
        [] said.op = "state" /\ arm.state # "" ->
             [kind |-> "end", row |-> box.row, state |-> said.state, saves |-> FALSE]
        [] OTHER -> Meaningless

Decision(box) ==
  LET test == Statement[box.says[1]]
      Exit(answer) == IF answer \in Range(box.answers)
                      THEN box.to[CHOOSE i \in DOMAIN box.answers : box.answers[i] = answer] ELSE 0
  IN  IF IsTest(test) /\ Range(box.answers) \subseteq {"Yes", "No"}
      THEN [kind |-> "test", test |-> test, yes |-> Exit("Yes"), no |-> Exit("No")]
      ELSE Meaningless

Instruction(arm, at) ==
  LET box == arm.boxes[at]
      next == IF box.to = <<>> THEN 0 ELSE box.to[1]
      deeds == IF at = 1 THEN <<>> ELSE AllDeeds(box.says)
  IN  CASE box.shape = "loop" -> [kind |-> "loop", row |-> box.row, next |-> next]
        [] box.shape \in {"state", "return"} -> Ending(arm, box)
        [] box.shape = "decision" -> Decision(box)
        [] Len(box.to) > 1 -> Meaningless
        [] box.shape = "save" \/ box.says = <<"requeue">> ->
             IF next = 0 THEN [kind |-> "end", row |-> box.row, state |-> arm.state, saves |-> TRUE]
                         ELSE [kind |-> "save", next |-> next]
        [] OTHER -> IF \E i \in DOMAIN deeds : deeds[i].op = "undefined" THEN Meaningless
                    ELSE [kind |-> "do", deeds |-> deeds, next |-> next]

Program == TLCEval([a \in DOMAIN Arms |-> TLCEval([at \in DOMAIN Arms[a].boxes |-> Instruction(Arms[a], at)])])

-----------------------------------------------------------------------------
(* The walk *)

Undefined == [defined |-> FALSE]

RECURSIVE Walk(_, _, _, _), Perform(_, _, _, _)

Walk(code, at, run, depth) ==
  IF at = 0 \/ ~run.defined THEN Undefined
  ELSE LET box == code[at] IN
    CASE box.kind = "loop" -> Walk(code, box.next, [run EXCEPT !.fired = @ \cup {box.row}], depth)
      [] run.boxes = MostBoxes \/ box.kind = "undefined" -> Undefined
      [] box.kind = "do" ->
           Walk(code, box.next, Perform(box.deeds, 1, [run EXCEPT !.boxes = @ + 1], depth), depth)
      [] box.kind = "test" ->
           Walk(code, IF Answer(run.work, box.test) THEN box.yes ELSE box.no, [run EXCEPT !.boxes = @ + 1], depth)
      [] box.kind = "end" ->
           [run EXCEPT !.boxes = @ + 1, !.fired = @ \cup {box.row}, !.state = box.state, !.saved = @ \/ box.saves]
      [] box.kind = "save" -> Walk(code, box.next, [run EXCEPT !.boxes = @ + 1, !.saved = TRUE], depth)

Perform(deeds, i, run, depth) ==
  IF i > Len(deeds) \/ ~run.defined THEN run
  ELSE IF deeds[i].op # "call" THEN Perform(deeds, i + 1, [run EXCEPT !.work = Do(@, deeds[i])], depth)
  ELSE IF depth = DeepestCall THEN Undefined
  ELSE Perform(deeds, i + 1, Walk(Program[deeds[i].arm], 1, run, depth + 1), depth)

(* The station takes the input.  One that has no arm is discarded.         *)
Step(station, input) ==
  LET arms == Dispatch[station.state][input.name]
      arm == IF station.state \notin States THEN InDoubt ELSE IF input.command THEN arms.command ELSE arms.other
      start == [defined |-> TRUE, work |-> Begin(station, input), state |-> station.state,
                fired |-> {}, saved |-> FALSE, boxes |-> 0]
      run == IF arm = InDoubt THEN Undefined ELSE IF arm = NoArm THEN start ELSE Walk(Program[arm], 1, start, 0)
  IN  IF ~run.defined THEN Undefined
      ELSE [defined |-> TRUE, station |-> [Finish(run.work) EXCEPT !.state = run.state],
            frames |-> run.work.frames, primitives |-> run.work.primitives,
            saved |-> run.saved, fired |-> run.fired]
=============================================================================
