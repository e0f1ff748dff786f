------------------------------ MODULE Stations ------------------------------
(* What all the modules share: a station between two inputs, and the       *)
(* messages that it takes and gives.                                       *)
EXTENDS Integers, Sequences, FiniteSets, TLC

Range(sequence) == {sequence[i] : i \in DOMAIN sequence}
Max(numbers) == CHOOSE n \in numbers : \A other \in numbers : n >= other

Disconnected == "disconnected"
AwaitingRelease == "awaiting-release"
Connected == "connected"
TimerRecovery == "timer-recovery"
IsLinked(station) == station.state = Connected \/ station.state = TimerRecovery

Supervisory == {"RR", "RNR", "REJ", "SREJ"}
Numbered == {"I"} \cup Supervisory
ModeSetting == {"SABM", "SABME"}
Frames == Numbered \cup ModeSetting \cup {"DISC", "DM", "UA", "UI", "FRMR", "XID", "TEST"}
FrameErrors == {"control field error", "info not permitted in frame", "incorrect U or S frame length"}

Requests == {"DL-CONNECT", "DL-DISCONNECT", "DL-DATA", "DL-UNIT-DATA", "DL-FLOW-OFF", "DL-FLOW-ON"}
Pop == "I frame pops off queue"
T1Expiry == "timer T1 expiry"
T3Expiry == "timer T3 expiry"

FromUpper == {request \o " request" : request \in Requests} \cup {"DL-DATA indication"}
FromLower == Frames \cup FrameErrors \cup {"LM-SEIZE confirm", T1Expiry, T3Expiry}
Inputs == FromUpper \cup FromLower \cup {Pop}
LayerOf(input) == IF input \in FromUpper THEN "upper" ELSE IF input \in FromLower THEN "lower" ELSE "internal"

(* A number stands for an information field, and NoData for one that does  *)
(* not exist.  `bit' is P in a command and F in a response.                *)
NoData == 0
Message(name) ==
  [name |-> name, command |-> FALSE, bit |-> 0, nr |-> 0, ns |-> 0, data |-> NoData,
   oversize |-> FALSE, codes |-> {}]

(* The variables, flags, timers and queue of C4.3, with the defaults of    *)
(* 6.3.2.  `sent' and `stored' are sets of pairs <<N(s), data>>.           *)
NewStation(modulo) ==
  [state |-> Disconnected, vs |-> 0, va |-> 0, vr |-> 0, rc |-> 0, srejException |-> 0,
   modulo |-> modulo, k |-> IF modulo = 128 THEN 32 ELSE 7, n2 |-> 10, srejEnabled |-> modulo = 128,
   ableToEstablish |-> TRUE, layer3Initiated |-> FALSE, peerBusy |-> FALSE, ownBusy |-> FALSE,
   rejectException |-> FALSE, acknowledgePending |-> FALSE,
   t1Running |-> FALSE, t1Expired |-> FALSE, t3Running |-> FALSE,
   queue |-> <<>>, sent |-> {}, stored |-> {}]

NumbersIn(buffer) == {pair[1] : pair \in buffer}
DataIn(buffer) == {pair[2] : pair \in buffer}
DataAt(buffer, n) == IF n \in NumbersIn(buffer) THEN (CHOOSE pair \in buffer : pair[1] = n)[2] ELSE NoData
Without(buffer, n) == {pair \in buffer : pair[1] # n}
With(buffer, n, data) == Without(buffer, n) \cup {<<n, data>>}

(* How far `to' is ahead of `from', going round the modulus (4.2.2.1).     *)
Ahead(station, from, to) == (to - from) % station.modulo
=============================================================================
