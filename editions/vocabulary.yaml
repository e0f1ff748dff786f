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
  V(r): [V®]
  V(a):
  N(s): [N)s)]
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
  AV:
  NM201:
  "N":
  number of segments remaining:
    - number remaining segments
    - remaining segments
    - remaining segment number
    - number for segments remaining
  R:
  random number in range 0 to 1:
  random number in range 0 to 255:
  current DL:
  requesting DL:
  "null":

timers:
  T1:
  T3:
  T100:
  T101:
  T102: [T-102]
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
  FRMR: [FRMR (Note 1), FRMR Note 1]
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
  HW-AOS:
  HW-LOS:
  HW-DATA:
  HW-TON:
  HW-TOFF:
  # Events
  control field error:
  info not permitted in frame: [info not premitted in frame, info not permitted in farme]
  info field permitted in frame:
  incorrect U or S frame length: [U or S frame length error, incorrect U or S frame lengthol field error]
  I frame pops off queue: [I frame pop off queue, frame pop off queue, I frame pops off I frame queue]
  acquisition of signal:
  loss of signal:
  queue empty:
  current queue empty:
  T106 expiry or T108?:
  priority queue empty:
  XID rejected:
  # Several inputs in one symbol
  I, RR, RNR, REJ or SREJ commands: ["I, RR, RNR, REJ, SREJ commands"]
  all other commands:
  all other primitives: [any other LM primitive]
  all other DL primitives:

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
  select T1 value: [select T1, selcet T1 value]
  set version 2.0:
  set version 2.2:
  start transmitter:
  acquisition: [acuisition]
  frame received:
  finish current transmission:
  queue event:
  initiate classes of procedures negotiation:
    - initiate COP negotiation
    - initiate classes of procedure negotiation
  classes of procedures negotiation response:
    - COP negotiation response
    - classes of procedure negotiation response
  complete classes of procedures negotiation:
    - complete COP negotiation
    - complete classes of procedure negotiation
  initiate optional functions negotiation: [initiate OF negotiation]
  optional functions negotiation response: [OF negotiation response]
  complete optional functions negotiation:
    - complete OF negotiation
    - complete optional functions negotiation response
  # The figures call these by one word and define them by the other, so both name one subroutine.
  initiate N1 notification: [initiate N1 negotiation]
  N1 notification response: [N1 negotiation response]
  complete N1 notification: [complete N1 negotiation]
  initiate window notification: [initiate window negotiation]
  window notification response: [window negotiation response]
  complete window notification: [complete window negotiation]
  initiate retry negotiation: [initiate retry notification]
  retry negotiation response: [retry notification response]
  complete retry negotiation: [complete retry notification]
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
    - "push on I frame queue (note: word order?)"
    - push frame on queue
    - push frame onto queue
  push old I frame on queue: [push old I frame onto queue]
  push old I frame N(r) on queue: [push N(r) I frame on queue]
  requeue: [requeue request, requeue primitive]
  resend old I frame N(r):
  resend old I frame V(s):
  retrieve stored V(r) I frame:
  save contents of I frame: [save contens of I frame]
  set half duplex:
  set implicit reject: [and implicit reject, select implicit reject]
  set selective reject: [selective reject, and selective reject, select selective reject]
  smooth SRT:
    - new SRT <- (7/8*SRT) + (1/8*old T1 value) - (1/8*remaining time on T1 when last stopped
    - SRT ← 7(SRT)/8 + (T1)/8 - (Remaining Time on T1 When Last Stopped)/8
  # Management data link
  add receive N1 parameter field to XID command: [add RX N1 parameter field to XID command]
  add receive N1 parameter field to XID response: [add RX N1 parameter field to XID response]
  accept transmit N1 from XID command: [change to new TX N1 from XID command]
  accept transmit N1 from XID response:
  accept receive N1 from XID response: [change to new RX N1 from XID response]
  set transmit N1 to default: [set TX N1 to default]
  set receive N1 to default:
  add receive k parameter field to XID command: [add RX k parameter field to XID command]
  add receive k parameter field to XID response: [add RX k parameter field to XID response]
  accept transmit k from XID command: [change to new TX k from XID command]
  accept receive k from XID response:
  set transmit k to default: [change to default TX k]
  set receive k to default:
  add receive N2 parameter field to XID command:
  add N2 parameter field to XID command: [add retry parameter field to XID command]
  add receive N2 parameter field to XID response:
  add N2 parameter field to XID response:
  accept transmit N2 from XID command:
  accept receive N2 from XID response:
  change to new N2 from XID command:
  change to new N2 from XID response:
  select and change to smaller N2:
  select and change to greater N2:
  set transmit N2 to default:
  set receive N2 to default:
  add receive T1 parameter field to XID command:
  add T1 parameter field to XID command:
  add receive T1 parameter field to XID response:
  add T1 parameter field to XID response:
  accept transmit T1 from XID command:
  accept receive T1 from XID response:
  change to new T1 from XID command:
  change to new T1 from XID response:
  select and change to smaller T1:
  select and change to greater T1:
  set transmit T1 to default:
  set receive T1 to default:
  change to default k:
  accept transmit k from XID response: [change to new TX k from XID response]
  add optional functions parameter field to XID command: [add OF parameter field to XID command]
  add receive OF parameter field to XID command:
  add optional functions parameter field to XID response:
    - add optional functions parameter to XID response
    - add OF functions parameter field to XID response
  add receive OF parameter field to XID response:
  add receive COP parameter field to XID command:
  add receive COP parameter field to XID response:
  add COP parameter field to XID command:
  add COP parameter field to XID response: [add COP functions parameter field to XID response]
  retransmit XID command:
  select requested functions:
  select required functions:
  set extended:
  set normal:
  set full duplex:
  set full or half duplex: [select full or half duplex]
  set selective reject-reject: [select selective reject-reject, set selective reject/reject]
  set segmentor off:
  set version 2.0 defaults:
  # Link multiplexer
  clear served DL list:
  halt processing of the current queue until a new state is reached:
    - halt processing of current queue until a new state is reached
  move all events in served queue to awaiting queue:
    - move all events which are now in the served queue onto the awaiting queue
  move all events submitted by current DL to current queue:
    - move all events submitted by current datalink to the current queue
    - move all events submitted by current data link to current queue
  place current DL on served list:
  pop all frames off current queue:
  push on awaiting queue:
  push on current queue:
  push on served queue: [and onto served queue]
  replace on current queue:
  resume all link layer timing: [resume link layer timing, resume all data-link timing]
  suspend all link layer timing: [suspend link layer timing]
  set "has been digipeated" flag in frame: [set "has been digipeated" flag in farme]
  # Physical
  add frame to priority queue: [add to priority queue]
  add to normal queue:
  discard erroneous primitive: [discard erronous primitive, "discard: erroneous primitive"]
  resume processing digipeat queue:
  resume processing normal queue:
  resume processing priority queue:
  stop all timers:
  stop all timers except T100: [stop all timers expect T100, stop all timer except T100]
  suspend all queue processing:
  suspend normal queue processing: [suspend all normal queue processing, syspend normal queue processing]
  suspend priority queue processing: [suspend processing priority queue]
  suspend priority and normal queue processing:
  suspend processing digipeat queue:
  turn off transmitter:
  turn on transmitter:
  # An editor's queries, left in the boxes. In brackets, a statement is not plainly made.
  (set digipeating):
  (start T100):
  (start T108):
  (T108?):
  # Segmenter and reassembler
  accumulate first segment:
  allocate buffers for all segments:
  assemble last segment to previous:
  assemble this segment to previous:
  discard all accumulated segments: [discard all accumlated segments]
  discard segment: ["discard: segment"]
  divide into segments:
  free all allocated buffers:
  insert segment header into each segment:
    - insert segments info elements at start of each segment
    - insert segment info elements at start of each segment
  save received DL primitive:
  send unmodified primitive:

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
  T1 running: [TI running]
  V(r) I frame stored:
  version 2.2: [if version 2.2]
  # Management data link
  COP negotiation requested:
  COP notification requested:
  COP parameter field present:
  OF notification requested:
  optional functions negotiation requested: [optional functions negotiation requrested, OF negotiation requested]
  optional functions parameter field present:
    - optional function parameter field present
    - OF parameter field present
  N1 negotiation requested:
  N1 notification requested:
  k negotiation requested:
  k notification requested:
  retry negotiation requested:
  N2 notification requested:
  T1 negotiation requested:
  T1 notification requested:
  N1 parameter field present:
  window parameter field present: [k parameter field present]
  retry parameter field present: [N2 parameter field present]
  T1 parameter field present:
  transmit N1 acceptable: [TX N1 acceptable]
  transmit k acceptable:
  transmit N2 acceptable:
  transmit T1 acceptable:
  new k acceptable:
  new N2 acceptable:
  new T1 acceptable:
  full duplex acceptable:
  full duplex selected:
  modulo 128 acceptable:
  SREJ acceptable:
  SREJ selected:
  SREJ/REJ acceptable:
  SREJ & REJ selected:
  XID rejected:
  # Link multiplexer
  addressed to me:
  am I to digipeat frame:
  digipeat enabled:
  FCS OK:
  requestor is current DL: [requestor = current, requestor = current DL]
  requestor on served list:
  # Physical
  priority queue empty:
  # Segmenter and reassembler
  all segments sent:
  first segment:
  longer than N1 octets: [longer than N! octets]
  longer than (N1 * 128):
  longer than ((N1 - 2) * 128):
  segment header present: [segment info element present]
  segment PID present: [segent PID present]
  subsequent segment:
  next segment:

# Whole statements that the grammar reads, and spellings of them that it does not.
statements:
  SREJ exception ← SREJ exception + 1: [increment Sreject exception]
  T1V ← 2 * SRT: [next T1 value * twice SRT]
  T1V ← 2 ** (RC + 1) * SRT: [next T1 value * 2** (RC + 1) times SRT]
  V(r) ← V(r) + 1: ["V(r) ,-- V(r) +1"]
  LM-DATA indication: [LM-DATA indication (note), LM-DATA indication (note 1)]
  R < P?: [R < p (note 2)]
  interrupted?: ["interrupted?>"]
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
      - 5 awaiting v2.2 connect
  management-data-link:
    ready: [0 ready, O ready]
    negotiating: [1 negotiating]
  link-multiplexer:
    idle: [0 idle]
    seize-pending: [1 seize pending, 1 sieze pending]
    seized: [2 seized]
  simplex-physical:
    ready: [0 ready]
    receiving: [1 receiving]
    transmitter-suppression: [2 transmitter suppression, 2 transmitter suspression, 2 transmitter supression]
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
