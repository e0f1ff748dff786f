format: 1
title: AX.25 Link Access Protocol for Amateur Packet Radio, version 2.2
date: February 2006
about: The first Visio redraw, one picture a page. Its cover still says July 1998.
figures: raster
cover: July 1998
document:
  file: ax25-2006.pdf
  copies:
    - url: https://raw.githubusercontent.com/cminyard/gensio/040cefc11227c989702587d795e82fdc43b1c0aa/docs/AX25.2.2-Jul%2098-2.pdf
      sha256: 5a4aac0bc10a69c5c983c35d5a84cc47ff204fa785a765fa1d2d6dd620131350
