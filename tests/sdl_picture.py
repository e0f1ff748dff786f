"""Small pictures in the style of the raster editions, and the transcription of the first of them."""

import math
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

_FINE = 4
"""Drawn this many times larger and then reduced, for soft edges."""
W, H = 64, 48
"""Half a box."""

_OUTLINES = {
    "task": [(-W, -H), (W, -H), (W, H), (-W, H)],
    "from-upper": [(-W, -H), (W, -H), (W, H), (-W, H), (12 - W, 0)],
    "from-lower": [(-W, -H), (W, -H), (W - 12, 0), (W, H), (-W, H)],
    "to-upper": [(12 - W, -H), (W, -H), (W, H), (12 - W, H), (-W, 0)],
    "to-lower": [(-W, -H), (W - 12, -H), (W, 0), (W - 12, H), (-W, H)],
    "decision": [(0, -H), (H, 0), (0, H), (-H, 0)],
    "hexagon": [(24 - W, -H), (W - 24, -H), (W, 0), (W - 24, H), (24 - W, H), (-W, 0)],
    "save": [(14 - W, -H), (W, -H), (W - 14, H), (-W, H)],
    "connector": [(-32, -32), (32, -32), (32, 0), (0, 32), (-32, 0)],
}


def _arc(x, across, down, first, last):
    turns = (math.radians(degrees) for degrees in range(first, last + 1, 5))
    return [(x + across * math.cos(turn), down * math.sin(turn)) for turn in turns]


_OUTLINES["state"] = _arc(W - 24, 24, 24, -90, 90) + _arc(24 - W, 24, 24, 90, 270)
_OUTLINES["subroutine"] = _arc(W - 16, 16, H, -90, 90) + _arc(16 - W, 16, H, 90, 270)
_OUTLINES["return"] = _arc(0, H, H, 0, 355)


class Canvas:
    def __init__(self, width, height, title=None):
        self._image = Image.new("RGB", (width * _FINE, height * _FINE), "white")
        self._pen = ImageDraw.Draw(self._image)
        if title:
            self.text(width * 0.62, 30, title, size=32)

    def box(self, shape, x, y, label="", bars=(), colour="black"):
        outline = [(x + dx, y + dy) for dx, dy in _OUTLINES[shape]]
        self._stroke([*outline, outline[0]], colour)
        for side in (-1, 1) if shape == "subroutine" else bars:
            self._stroke([(x + side * (W - 16), y - H), (x + side * (W - 16), y + H)], colour)
        for lean in (-34, 34) if shape == "return" else ():
            self._stroke([(x - 34, y - lean), (x + 34, y + lean)], colour)
        lines = label.splitlines()
        for row, line in enumerate(lines):
            self.text(x, y + 17 * (row - (len(lines) - 1) / 2), line, colour=colour)

    def arrow(self, *points):
        self.line(*points)
        (x0, y0), (x, y) = points[-2:]
        dx, dy = (x - x0) / math.dist(*points[-2:]), (y - y0) / math.dist(*points[-2:])
        head = [(x, y), *((x - 13 * dx + side * dy, y - 13 * dy + side * dx) for side in (-6.5, 6.5))]
        self._pen.polygon([(a * _FINE, b * _FINE) for a, b in head], "black")

    def line(self, *points):
        self._stroke(points, "black")

    def hop(self, x, y):
        """The top half of a small circle, where a level line passes over an upright one."""
        self._stroke([(x + dx, y + dy) for dx, dy in _arc(0, 6, 6, 180, 360)], "black")

    def text(self, x, y, text, size=14, colour="black"):
        self._pen.text((x * _FINE, y * _FINE), text, colour, ImageFont.load_default(size * _FINE), "mm")

    def _stroke(self, points, colour):
        for start, end in pairwise(points):
            self._pen.line([value * _FINE for value in (*start, *end)], colour, 6)

    def picture(self):
        return self._image.reduce(_FINE)


def connected(title="Data Link Connected State", heading="3 Connected", task="Stop T3\nStart T1"):
    canvas = Canvas(700, 620, title)
    canvas.box("state", 80, 40, heading)
    canvas.arrow((80, 64), (80, 112))
    canvas.arrow((80, 88), (500, 88), (500, 112))
    canvas.box("from-lower", 80, 160, "DISC")
    canvas.arrow((80, 208), (80, 252))
    canvas.box("decision", 80, 300, "Peer\nBusy?")
    canvas.arrow((80, 348), (80, 392))
    canvas.text(102, 362, "Yes")
    canvas.box("task", 80, 440, task)
    canvas.arrow((80, 488), (80, 546))
    canvas.box("state", 80, 570, "3 Connected")
    canvas.arrow((128, 300), (280, 300), (280, 392))
    canvas.text(150, 288, "No")
    canvas.box("to-lower", 280, 440, "DM", colour="#00b050")
    canvas.line((280, 488), (280, 516), (80, 516))
    canvas.box("from-upper", 500, 160, "DL-DATA\nRequest")
    canvas.arrow((500, 208), (500, 252))
    canvas.box("task", 500, 300, "Transmit\nEnquiry", bars=(-1, 1))
    canvas.arrow((500, 348), (500, 546))
    canvas.box("state", 500, 570, "0 Disconnected")
    return canvas.picture()


CONNECTED = """\
format: 1
machine: data-link
state: connected
heading: 3 Connected
sheets:
  a: {image: a.png}
arms:
  - input: DISC
    from: lower
    steps:
      - decision: Peer Busy?
        "Yes":
          - task: Stop T3 Start T1
        "No":
          - output: DM
            to: lower
            colour: green
      - next: 3 Connected
  - input: DL-DATA Request
    from: upper
    steps:
      - call: Transmit Enquiry
      - next: 0 Disconnected
"""
