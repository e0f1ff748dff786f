format: 1
title: AX.25 Link Access Protocol for Amateur Packet Radio, version 2.2
date: 10 September 2017
about: Registered by its pin. Put a figure's transcription in this folder, and every command takes it up.
figures: raster
document:
  file: ax25-2017.pdf
  copies:
    - url: https://raw.githubusercontent.com/M0LTE/ax25sdl/0c2dc99c86f5edf33ceda821d4fe3bc815e288be/spec-sdl/v2.2/ax25%20v2.2%20rev%2010%20Sept%202017.pdf
      git_blob: dc924e4fb0a70fb6730167167d82b452927bb182
