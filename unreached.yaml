# Every data-link row of the edition fires in a scenario, or is listed here with the reason why not.
# `transcribe unreached check` holds this file to the scenarios. See docs/unreached.md.
format: 1
edition: 2025+fixes

not-executed:
  management-data-link: The explorer has no XID exchange. A scenario gives the negotiated parameters.
  link-multiplexer: The harness stands in for it, with a queue of frames each way and a confirm for each seize.
  simplex-physical: It needs a clock and a shared radio channel, and the explorer has neither.
  duplex-physical: It needs a clock and a radio channel, and the explorer has neither.
  segmenter: The explorer's data has no length, so nothing is ever segmented.
  reassembler: The explorer's data has no length, so nothing is ever reassembled.

groups: []
