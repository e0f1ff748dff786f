"""Small SDL figures drawn as vector PDFs, in the two styles of the 1998 edition. y grows downwards."""

import math
from itertools import pairwise

from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 612, 792
HALF_WIDTH, HALF_HEIGHT = 28, 15
PEN = 0.35

_OUTLINES = {
    "task": [(-1, -1), (1, -1), (1, 1), (-1, 1)],
    "decision": [(0, -1), (1, 0), (0, 1), (-1, 0)],
    "save": [(-0.6, -1), (1, -1), (0.6, 1), (-1, 1)],
    "input": [(-1, -1), (1, -1), (1, 1), (-1, 1), (-0.65, 0)],
    "output": [(-0.65, -1), (1, -1), (1, 1), (-0.65, 1), (-1, 0)],
}


class Pages:
    """`loose` draws slanted strokes as filled slivers, and the symbols that have them side by side."""

    def __init__(self, path, loose=False):
        self.path, self.loose = path, loose
        self.canvas = Canvas(str(path), pagesize=(WIDTH, HEIGHT))
        self.started = False

    def page(self, caption=None, printed=None, sideways=False):
        if self.started:
            self.canvas.showPage()
        self.started, self.height = True, HEIGHT
        if printed:
            self.text(150, 760, f"{printed}   AX.25 Link Access Protocol", size=10)
        if sideways:
            self.canvas.translate(WIDTH, 0)
            self.canvas.rotate(90)
            self.height = WIDTH
        self.canvas.setLineWidth(2 * PEN)
        if caption:
            self.text(200, 40, caption, size=11)
        return self

    def save(self):
        self.canvas.save()
        return self.path

    def text(self, x, y, text, size=7, colour="black"):
        self.canvas.setFont("Helvetica", size)
        self.canvas.setFillColor(colour)
        lines = text.split("\n")
        for index, line in enumerate(lines):
            baseline = y + (index - (len(lines) - 1) / 2) * 1.25 * size + 0.3 * size
            self.canvas.drawCentredString(x, self.height - baseline, line, charSpace=1 if self.loose else 0)
        self.canvas.setFillColor("black")

    def polygon(self, points, stroke=True, fill=None):
        path = self.canvas.beginPath()
        path.moveTo(points[0][0], self.height - points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, self.height - y)
        path.close()
        self.canvas.setFillColor(fill or "black")
        self.canvas.drawPath(path, stroke=stroke, fill=bool(fill))

    def line(self, *points):
        for start, end in pairwise(points):
            (x0, y0), (x1, y1) = sorted((start, end))
            if self.loose and x0 != x1 and y0 != y1:
                pen = math.copysign(PEN, y1 - y0)
                first = [(x0 - PEN, y0 + pen), (x0 - PEN, y0 - pen), (x0 + PEN, y0 - pen)]
                last = [(x1 + PEN, y1 - pen), (x1 + PEN, y1 + pen), (x1 - PEN, y1 + pen)]
                self.polygon(first + last, stroke=False, fill="black")
            else:
                self.canvas.line(x0, self.height - y0, x1, self.height - y1)

    def arrow(self, *points, label=None):
        """The shaft stops at the head's base. A label sits on the line, on a white patch."""
        (x0, y0), (x, y) = points[-2:]
        dx, dy = ((x - x0) / math.dist(*points[-2:]), (y - y0) / math.dist(*points[-2:]))
        base = x - 9 * dx, y - 9 * dy
        head = [(x, y), (base[0] - 2 * dy, base[1] + 2 * dx), (base[0] + 2 * dy, base[1] - 2 * dx)]
        self.line(*points[:-1], base)
        if self.loose:
            self.line(*head, head[0])
        else:
            self.polygon(head)
        self.polygon([(x - 0.3, y - 0.3) for x, y in head], stroke=False, fill="black")
        if label:
            share = 13 / math.dist(*points[:2])
            x, y = (start + share * (end - start) for start, end in zip(*points[:2], strict=True))
            self.polygon([(x + 7 * a, y + 5 * b) for a, b in _OUTLINES["task"]], stroke=False, fill="white")
            self.text(x, y, label)

    def box(self, kind, x, y, label=""):
        shape, _, layer = kind.partition(" ")
        left, top, right, bottom = x - HALF_WIDTH, y - HALF_HEIGHT, x + HALF_WIDTH, y + HALF_HEIGHT
        if shape == "state":
            self.canvas.roundRect(left, self.height - bottom, 2 * HALF_WIDTH, 2 * HALF_HEIGHT, 6)
        elif shape == "return":
            self.canvas.circle(x, self.height - y, HALF_HEIGHT)
            self.line((x - 10, y - 10), (x + 10, y + 10))
            self.line((x - 10, y + 10), (x + 10, y - 10))
        else:
            facing = -HALF_WIDTH if layer == "lower" else HALF_WIDTH
            points = [
                (x + a * facing, y + b * HALF_HEIGHT) for a, b in _OUTLINES.get(shape, _OUTLINES["task"])
            ]
            if self.loose and shape in ("decision", "output", "save"):
                self.line(*points, points[0])
            else:
                self.polygon(points)
        if layer == "internal":
            self.line((right - 4, top), (right - 4, bottom))
        if shape == "call":
            self.polygon([(left + 4, top), (right - 4, top), (right - 4, bottom), (left + 4, bottom)])
        if shape == "subroutine":
            self.polygon([(left, top), (left + 10, top), (left + 10, bottom), (left, bottom)], fill="black")
        self.text(x, y, label)

    def column(self, x, y, *boxes):
        """Boxes 60 apart, joined by arrows. A third item labels the arrow out of the box."""
        for index, (kind, label, *answer) in enumerate(boxes):
            self.box(kind, x, y + 60 * index, label)
            if index < len(boxes) - 1:
                ends = (x, y + 60 * index + HALF_HEIGHT), (x, y + 60 * (index + 1) - HALF_HEIGHT)
                self.arrow(*ends, label=answer[0] if answer else None)

    def rail(self, heading, *columns, start=None, end=None):
        """Feeds inputs centred at y = 150."""
        if heading:
            self.box("state", columns[0], 80, heading)
            self.line((columns[0], 95), (columns[0], 110))
        self.line((columns[0] if start is None else start, 110), (end or columns[-1], 110))
        for x in columns:
            self.arrow((x, 110), (x, 135))


def draw_connected(pages, caption="Figure C4.5. Data-link connected state.", **page):
    """Every symbol of a state's figure, a branch that joins again, a loop and a note."""
    pages.page(caption, **page).rail("3 connected", 100, 260, 400)
    pages.text(300, 80, "Note - Only a test\nof the extractor.")
    pages.column(
        100,
        150,
        ("input upper", "DL-FLOW\n-OFF request"),
        ("decision", "busy ?", "No"),
        ("task", "set busy\nP <- 1"),
        ("output lower", "RNR"),
        ("state", "3 connected"),
    )
    pages.arrow((128, 210), (170, 210), (170, 355), (100, 355), label="Yes")
    pages.column(
        260,
        150,
        ("input lower", "RR"),
        ("call", "select T1"),
        ("output internal", "push"),
        ("decision", "done ?", "Yes"),
        ("output upper", "DL-DATA"),
        ("state", "4 timer\nrecovery"),
    )
    pages.arrow((288, 330), (330, 330), (330, 235), (260, 235), label="No")
    pages.column(400, 150, ("input internal", "pop"), ("save", "requeue"))
    return pages


CONNECTED_ARMS = """\
arms:
  - input: "DL-FLOW\\n-OFF request"
    from: upper
    steps:
      - decision: busy ?
        "Yes": []
        "No":
          - task: "set busy\\nP <- 1"
          - output: RNR
            to: lower
      - next: 3 connected
  - input: RR
    from: lower
    steps:
      - call: select T1
      - output: push
        name: push
        to: internal
      - decision: done ?
        "Yes":
          - output: DL-DATA
            to: upper
          - next: "4 timer\\nrecovery"
        "No":
          - goto: push
  - input: pop
    from: internal
    steps:
      - save: requeue
"""
