format: 1
title: AX.25 Link Access Protocol for Amateur Packet Radio, version 2.2
date: July 1998
about: The original. Its figures are vector drawings, which are extracted.
figures: vector
cover: July 1998
document:
  file: ax25-1998.pdf
  copies:
    - url: https://raw.githubusercontent.com/M0LTE/ax25sdl/0c2dc99c86f5edf33ceda821d4fe3bc815e288be/spec-sdl/v2.2/ax25%20v2.2%20rev%20July%201998.pdf
      sha256: af2070954468ef6498143ababf9beaf5d72b683ef82491dd7eb8e3670b29475c
    # The same figures in different bytes.
    - url: https://raw.githubusercontent.com/df9ry/OpenAX25/10c6eb4899a4862893c3d858a791942caded672e/doc/AX25.2.2.pdf
      sha256: 390fc27d30e5280aa4780785fa47ef4468d34700152c161cc6c395c5af422470
