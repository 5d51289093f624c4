"""Small pictures of set-ups, kept on disk. There are no widgets here, so any thread may call it."""

from collections import Counter
from contextlib import suppress
from hashlib import sha256
from math import sqrt
from os import fsencode
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from assets import palette
from desktop.board.art import smooth_painter
from desktop.board.chart import Chart
from desktop.board.faces import NIGHT
from desktop.board.ground import Ground
from desktop.controller.folders import thumbnail_folder
from rules.engine.words import counted
from rules.files.errors import FileProblem
from rules.files.setups import Design

WIDTH = 400
LOOK = 1  # goes up when thumbnails are drawn differently


def thumbnail(path: Path, charts: dict[str, Chart]) -> QImage:
    """Its texts are `title`, `summary` and `notes`. `charts` is shared by one thread's calls."""
    kept = thumbnail_folder() / f"{sha256(fsencode(path)).hexdigest()[:24]}.png"
    stamp = ""
    with suppress(OSError):
        stamp = f"{LOOK} {path.stat().st_mtime_ns} {path.stat().st_size}"
    if stamp and (image := QImage(str(kept))).text("stamp") == stamp:
        return image
    from rules.design.opening import open_design  # not needed while all are on disk

    try:
        design = open_design(path)[0]
    except FileProblem as problem:
        image = QImage(1, 1, QImage.Format.Format_RGB32)
        image.fill(QColor(palette.SEA))
        return _captioned(image, title=path.stem, summary="It has a mistake", notes=str(problem))
    if design.board.id not in charts:
        charts[design.board.id] = Chart(design.board)
    image = _drawn(design, charts[design.board.id])
    title, summary = design.title or path.stem, _summary(design)
    _captioned(image, title=title, summary=summary, notes=design.notes, stamp=stamp)
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        image.save(str(kept))
    return image


def _captioned(image: QImage, **texts: str) -> QImage:
    for key, text in texts.items():
        image.setText(key, text)
    return image


def _summary(design: Design) -> str:
    rules, round = len(design.rules.optional), design.start.round
    words = counted(rules, "house rule") if rules else "Printed rules"
    return f"{words} · round {round}" if round > 1 else words


def _drawn(design: Design, chart: Chart) -> QImage:
    """Counters can't be read at this size, so each army is a dot as large as it is strong."""
    scale = WIDTH / chart.width
    image = QImage(WIDTH, round(chart.height * scale), QImage.Format.Format_RGB32)
    image.fill(QColor(palette.SEA))
    with smooth_painter(image) as painter:
        painter.save()
        painter.scale(scale, scale)
        whole = QRectF(0, 0, chart.width, chart.height)
        Ground(chart, scale, 0.5).paint(painter, whole, design.start.owners)
        painter.restore()
        painter.setPen(QPen(QColor(NIGHT), 1, Qt.PenStyle.SolidLine))
        for space, forces in design.start.units.items():
            armies = Counter({power: sum(kinds.values()) for power, kinds in forces.items()})
            middle = chart.near(chart.regions[space].anchor, whole.center()) * scale
            _dot(painter, middle, armies.most_common(1)[0][0], armies.total())
    return image


def _dot(painter: QPainter, middle: QPointF, power: str, units: int) -> None:
    radius = min(1.2 + 1.1 * sqrt(units), 7)
    painter.setBrush(QColor(palette.colours(power).counter))
    painter.drawEllipse(middle, radius, radius)
