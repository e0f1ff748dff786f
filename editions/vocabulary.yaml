# Each name, then the other spellings that mean exactly the same. See docs/vocabulary.md.
# Case, spacing, line breaks, hyphens between letters and a final "?" never need listing.
# A wrong entry here makes two different figures compare as the same: when in doubt, leave it out.
format: 1

words:
  start: [stsrt]
  restart: [(re)start]
  clear: [cleak]
  indication: [indiciation, indicate]
  "No": ["No, Not all frames ack'd"]

variables:
  V(s):
  V(r):
  V(a):
  N(s):
  N(r):
  P:
  F:
  P/F:
  RC:
  X:
  k: [kR]
  N1: [N1R]
  N2:
  T2:
  modulo:
  SRT: [SAT]
  T1V: [TIV, next T1, next T1 value]
  initial default:
  SREJ exception: [Sreject exception, Sreject]
  AC:
  NM201:
  "N":
  number of segments remaining: [number remaining segments]
  R:
  random number in range 0 to 1:
  current DL:
  requesting DL:
  "null":

timers:
  T1:
  T3:
  T100:
  T101:
  T102:
  T103:
  T104:
  T105:
  T106:
  T107: ["107"]
  T108:
  TM201:
  TR210:

flags:
  own receiver busy: [own receive busy]
  peer receiver busy: [peer busy]
  acknowledge pending: [ack pending, ackonwledge pending, acknowledgement pending]
  layer 3 initiated: [layer 3 iniitated]
  reject exception: [reject condition]
  digipeating: [digipeater]
  repeater up: [repater up]
  interrupted:

signals:
  # Frames
  I: [I frame]
  RR:
  RNR:
  REJ:
  SREJ:
  SABM:
  SABME: [SABE]
  DISC:
  DM:
  UA:
  UI:
  FRMR: [FRMR (Note 1)]
  XID:
  TEST:
  frame:
  priority frame:
  # Primitives
  DL-CONNECT:
  DL-DISCONNECT: [DL-DISCONECT]
  DL-DATA:
  DL-UNIT-DATA:
  DL-FLOW-OFF:
  DL-FLOW-ON:
  DL-ERROR:
  MDL-NEGOTIATE:
  MDL-ERROR:
  LM-SEIZE: [LM-SIEZE]
  LM-RELEASE:
  LM-DATA:
  LM-EXPEDITED-DATA:
  PH-SEIZE: [PH-SIEZE]
  PH-RELEASE:
  PH-DATA:
  PH-EXPEDITED-DATA:
  PH-BUSY:
  PH-QUIET:
  # Events
  control field error:
  info not permitted in frame: [info not premitted in frame]
  info field permitted in frame:
  incorrect U or S frame length: [U or S frame length error]
  I frame pops off queue: [I frame pop off queue, I frame pops off I frame queue]
  acquisition of signal:
  loss of signal:
  queue empty:
  priority queue empty:
  XID rejected:
  # Several inputs in one symbol
  I, RR, RNR, REJ or SREJ commands: ["I, RR, RNR, REJ, SREJ commands"]
  all other commands:
  all other primitives:
  all other DL primitives:
  any other LM primitive:

subroutines:
  N(r) error recovery: [N9r) error recovery, N(r) recovery]
  clear exception conditions:
  transmit enquiry: [transmit enquery]
  enquiry response:
  invoke retransmission:
  check I frame acknowledged: [check I frame ack'd, check I frames ack'd, check I frames acknowledged]
  establish data link:
  establish extended data link:
  check need for response:
  UI check:
  select T1 value: [select T1]
  set version 2.0:
  set version 2.2:
  start transmitter:
  acquisition:
  frame received:
  finish current transmission:
  queue event:
  initiate classes of procedures negotiation:
  classes of procedures negotiation response:
  complete classes of procedures negotiation:
  initiate optional functions negotiation:
  optional functions negotiation response:
  complete optional functions negotiation:
  initiate N1 notification:
  N1 notification response:
  complete N1 notification:
  initiate window notification:
  window notification response:
  complete window notification:
  initiate retry negotiation:
  retry negotiation response:
  complete retry negotiation:
  initiate T1 negotiation:
  T1 negotiation response:
  complete T1 negotiation:

actions:
  # Data link
  backtrack:
  clear SREJ condition: [clear Sreject condition]
  decrement SREJ exception if > 0: [decrement Sreject exception if > 0]
  discard contents of I frame: [discards contents of I frame]
  discard I frame:
  discard I frame queue:
    - dicard I frame queue
    - discard I queue
    - discard I queue entries
    - discard frame queue
    - discard queue
  discard primitive:
  push I frame on queue:
    - push I frame on quete
    - push I frame on I queue
    - push on I frame queue
    - push frame on queue
    - push frame onto queue
  push old I frame on queue: [push old I frame onto queue]
  push old I frame N(r) on queue: [push N(r) I frame on queue]
  requeue: [requeue request]
  retrieve stored V(r) I frame:
  save contents of I frame: [save contens of I frame]
  set half duplex:
  set implicit reject: [and implicit reject]
  set selective reject: [selective reject]
  smooth SRT:
    - new SRT <- (7/8*SRT) + (1/8*old T1 value) - (1/8*remaining time on T1 when last stopped
    - SRT ← 7(SRT)/8 + (T1)/8 - (Remaining Time on T1 When Last Stopped)/8

conditions:
  # Data link
  able to establish:
  command:
  response: [respond]
  frame is I: [frame = I]
  frame is RNR: [frame = RNR]
  frame is RR: [frame = RR]
  info field length ≤ N1:
  content is octet aligned:
  mod 8:
  mod 128:
  out of sequence frames in receive buffer:
  SREJ enabled:
  T1 expired:
  T1 running:
  V(r) I frame stored:
  version 2.2: [if version 2.2]

# Whole statements that the grammar reads, and spellings of them that it does not.
statements:
  SREJ exception ← SREJ exception + 1: [increment Sreject exception]
  T1V ← 2 * SRT: [next T1 value * twice SRT]
  T1V ← 2 ** (RC + 1) * SRT: [next T1 value * 2** (RC + 1) times SRT]
  DL-ERROR indication (E): [DL-ERROR Indication ((E)]
  DL-ERROR indication (Z): [DL error (Z) indication]

states:
  data-link:
    disconnected: [0 disconnected, O disconnected]
    awaiting-connection: [1 awaiting connection]
    awaiting-release: [2 awaiting release]
    connected: [3 connected]
    timer-recovery: [4 timer recovery]
    awaiting-v22-connection:
      - 5 awaiting v2.2 connection
      - 5 awaiting v2.2 conection
      - 5 awaiting 2.2 connection
      - 5 awaiting connect 2.2
  management-data-link:
    ready: [0 ready]
    negotiating: [1 negotiating]
  link-multiplexer:
    idle: [0 idle]
    seize-pending: [1 seize pending]
    seized: [2 seized]
  simplex-physical:
    ready: [0 ready]
    receiving: [1 receiving]
    transmitter-suppression: [2 transmitter suppression, 2 transmitter suspression]
    transmitter-start: [3 transmitter start]
    transmitting: [4 transmitting]
    digipeating: [5 digipeating]
    receiver-start: [6 receiver start]
  duplex-physical:
    receiver-ready: [0 receiver ready]
    receiving: [1 receiving]
    transmitter-ready: [0 transmitter ready]
    transmitter-start: [1 transmitter start]
    transmitting: [2 transmitting]
  segmenter:
    ready: [0 ready]
  reassembler:
    ready: [0 ready]
    reassembling-data: [1 reassembling data]
    reassembling-unit-data: [2 reassembling unit data]
