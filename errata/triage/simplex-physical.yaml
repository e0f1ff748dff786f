format: 1
machine: simplex-physical
from: "1998"
to: "2025"
differences:
  d1791a6bc:
    what: 'ready/ph-seize-request, shape, PH-SEIZE request: input from internal → input from upper'
    verdict: erratum
    errata: [simplex-queue-has-no-inputs]
    reason: Ready has no input for a PH-SEIZE that was queued while the channel was busy.
  d042f219e:
    what: 'ready/ph-release-request, shape, PH-RELEASE request: input from internal → input from upper'
    verdict: erratum
    errata: [simplex-queue-has-no-inputs]
    reason: A spare PH-RELEASE at the head of the Normal Queue is no longer taken off in Ready.
  d2bcfa707:
    what: 'ready/ph-data-request, shape, PH-DATA request: input from internal → input from upper'
    verdict: erratum
    errata: [simplex-queue-has-no-inputs]
    reason: Ready discards a PH-DATA as it arrives, not when it comes off the queue with no Seize before it.
  db6350f2c:
    what: 'ready/timer-t102-expiry, shape, T102 expiry: input from upper → input from internal'
    verdict: harmless
    errata: [ready-waits-on-t102]
    reason: Ready's timer input gains an inner bar; it names the wrong timer in both editions.
  db4027f56:
    what: ready/acquisition-of-signal, input-changed, acquisition of signal → HW-AOS Indication
    verdict: deliberate
    reason: Acquisition of Signal is renamed HW-AOS Indication in C2a.2, and Ready follows.
  d34e0c320:
    what: receiving/frame, input-changed, FRAME → HW-DATA Indication
    verdict: deliberate
    reason: C2a.2 splits the two-way Frame primitive, and a received frame is now HW-DATA Indication.
  d530ad255:
    what: receiving/loss-of-signal, input-changed, loss of signal → HW-LOS Indication
    verdict: deliberate
    reason: Loss of Signal is renamed HW-LOS Indication in C2a.2; the simplex column below it is unchanged.
  df5315d6d:
    what: 'transmitter-suppression/timer-t100-expiry, shape, T100 expiry: input from upper → input from internal'
    verdict: harmless
    reason: T100 Expiry in Transmitter Suppression is drawn as an internal input, and still clears Repeater Up.
  d5d19bbbf:
    what: transmitter-suppression/acquisition-of-signal, input-changed, acquisition of signal → HW-AOS Indication
    verdict: deliberate
    reason: A signal heard in Transmitter Suppression takes its new name, HW-AOS Indication, and still calls Acquisition.
  d87ca45b7:
    what: 'transmitter-suppression/timer-t102-expiry, shape, T102 expiry: input from upper → input from internal'
    verdict: harmless
    reason: The slot timer's expiry gains an inner bar, and leads to the same persistence test.
  d98680f23:
    what: transmitter-suppression/timer-t101-expiry, timer-t102-expiry, step-changed, R <- random number in range 0 to 1 → R ← Random Number in Range 0 to 255
    verdict: deliberate
    reason: The random number runs to 255, and C2a.3 rescales p to 0-255 with it.
  db40a2f90:
    what: 'transmitter-suppression/timer-t101-expiry, shape, T101 expiry: input from upper → input from internal'
    verdict: harmless
    reason: The end of the priority window is drawn as an internal input; it still joins T102's path.
  d9632d05f:
    what: 'transmitter-start/timer-t100-expiry, shape, T100 expiry: input from upper → input from internal'
    verdict: harmless
    reason: The repeater hang timer gets the internal symbol in Transmitter Start, with the same one step.
  d79f8ad83:
    what: 'transmitter-start/timer-t104-expiry, shape, T104 expiry: input from upper → input from internal'
    verdict: harmless
    reason: Only the symbol of T104 Expiry changes; it still sets Repeater Up and starts T105.
  db1605569:
    what: 'transmitter-start/timer-t103-expiry, shape, T103 expiry: input from upper → input from internal'
    verdict: harmless
    reason: T103 Expiry has the barred symbol, above the same choice between T104 and T105.
  d7dbeccf7:
    what: 'transmitter-start/timer-t105-expiry, shape, T105 expiry: input from upper → input from internal'
    verdict: harmless
    reason: The simplex T105 Expiry is drawn as internal, and starts the transmission as before.
  dbc130130:
    what: 'transmitting/ph-seize-request, shape, PH-SEIZE request: input from internal → input from upper'
    verdict: erratum
    errata: [simplex-queue-has-no-inputs]
    reason: Transmitting confirms a new PH-SEIZE at once, and has no input for a queued one.
  d94dbe103:
    what: transmitting/frame, arm-removed, frame
    verdict: correction
    reason: Transmitting's input from above was named Frame, which is a hardware primitive; it is now PH-DATA Request.
  d6babbfd6:
    what: 'transmitting/timer-t107-expiry, shape, T107 expiry: input from upper → input from internal'
    verdict: harmless
    reason: The anti-hogging timer's expiry gains an inner bar, and still sets Interrupted.
  d0fad84de:
    what: transmitting/ph-release-request, timer-t106-expiry, timer-t107-expiry, step-changed, start T108 → Start T106
    verdict: erratum
    errata: [receiver-start-timer-in-doubt]
    reason: After unkeying, the ten-minute timer is started instead of the receiver start-up timer.
  d544d9fa7:
    what: transmitting/ph-release-request, timer-t106-expiry, timer-t107-expiry, step-added, (T108?)
    verdict: erratum
    errata: [receiver-start-timer-in-doubt]
    reason: The right timer survives only as the query "(T108?)" left in the box.
  dca7f6635:
    what: transmitting/ph-release-request, timer-t107-expiry, step-changed, resume processing digipeat queue → Resume Processing Priority Queue
    verdict: correction
    reason: Transmitting resumes the Priority Queue; 1998 calls it the digipeat queue, a name that C2a.3 does not list.
  d0c755aaa:
    what: transmitting/ph-release-request, timer-t107-expiry, step-changed, set digipeating → (Set Digipeating)
    verdict: erratum
    errata: [set-digipeating-in-brackets]
    reason: The flag is in brackets, so it is not plainly set on the way to Digipeating.
  d9d154b5a:
    what: 'transmitting/ph-release-request, shape, PH-RELEASE request: input from internal → input from upper'
    verdict: erratum
    errata: [simplex-queue-has-no-inputs]
    reason: A PH-RELEASE ends the simplex transmission at once, ahead of frames still on the Normal Queue.
  d778649b6:
    what: 'transmitting/timer-t106-expiry, shape, T106 expiry: input from upper → input from internal'
    verdict: harmless
    reason: Transmitting draws the ten-minute expiry as an internal input; the input itself is the same.
  d61ea4abe:
    what: transmitting/ph-data-request, arm-added, PH-DATA Request
    verdict: correction
    errata: [simplex-frames-skip-the-queue]
    reason: This is 1998's Frame column under the names in C2a.1 and C2a.2; neither edition feeds it from the queue.
  dc355c54f:
    what: digipeating/ph-expedited-data-request, step-changed, add frame to priority queue → HW-DATA Request
    verdict: erratum
    errata: [priority-queue-never-sent]
    reason: A new expedited frame goes straight to the radio, ahead of those on the Priority Queue.
  db8bd8b85:
    what: digipeating/priority-frame, arm-removed, priority frame
    verdict: erratum
    errata: [priority-queue-never-sent]
    reason: The only column that sent a frame from the Priority Queue is gone.
  d168cc57a:
    what: digipeating/priority-queue-empty, timer-t106-expiry, step-changed, turn off transmitter → HW-TOFF Request
    verdict: deliberate
    reason: Digipeating unkeys with HW-TOFF Request, the new name for Turn Off Transmitter in C2a.2.
  dd78588e0:
    what: digipeating/priority-queue-empty, timer-t106-expiry, step-changed, start T108 → (Start T100)
    verdict: erratum
    errata: [receiver-start-timer-in-doubt]
    reason: The plain Start T108 is gone; first comes a bracketed start of T100, which Receiver Start starts itself.
  daf566c05:
    what: digipeating/priority-queue-empty, timer-t106-expiry, step-changed, suspend processing digipeat queue → (Start T108)
    verdict: erratum
    errata: [receiver-start-timer-in-doubt]
    reason: Start T108 comes in brackets, so no timer plainly ends Receiver Start; the queue is suspended one line lower.
  dbe83de33:
    what: digipeating/priority-queue-empty, timer-t106-expiry, step-added, Suspend Processing Priority Queue
    verdict: correction
    reason: This is 1998's suspension of the "digipeat queue", under the name that C2a.3 lists for it.
  d370f9608:
    what: 'digipeating/timer-t106-expiry, shape, T106 expiry: input from upper → input from internal'
    verdict: harmless
    reason: The ten-minute expiry in Digipeating gains an inner bar, and still joins the empty-queue path.
  dba14fa58:
    what: receiver-start/timer-t108-expiry, input-changed, T108 expiry → T106 Expiry Or T108?
    verdict: erratum
    errata: [receiver-start-timer-in-doubt]
    reason: The only way out of Receiver Start is labelled with a question, "T106 Expiry Or T108?".
  d7e34bc3e:
    what: subroutines/start-transmitter, step-changed, suspend priority queue processing → Suspend Priority and Normal Queue Processing
    verdict: harmless
    reason: Start Transmitter suspends both queues in one sentence instead of two boxes.
  dd7123b30:
    what: subroutines/start-transmitter, step-removed, suspend all normal queue processing
    verdict: harmless
    reason: Start Transmitter's box for the normal queue is folded into the sentence above it.
  d071496c3:
    what: subroutines/start-transmitter, step-changed, turn on transmitter → HW-TON Request
    verdict: deliberate
    reason: Start Transmitter keys the radio with HW-TON Request, as C2a.2 now names it.
  d14ad831b:
    what: subroutines/acquisition, step-changed, suspend priority queue processing → Suspend Priority and Normal Queue Processing
    verdict: harmless
    reason: Acquisition's box for the priority queue now names the normal queue as well.
  de03b7a00:
    what: subroutines/acquisition, step-removed, syspend normal queue processing
    verdict: harmless
    reason: Acquisition still suspends the normal queue, in the same box as the priority queue.
