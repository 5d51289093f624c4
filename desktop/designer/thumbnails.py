"""Small pictures of set-ups, kept on disk. There are no widgets here, so any thread may call it."""

from collections import Counter
from contextlib import suppress
from math import sqrt
from os import fsencode
from pathlib import Path

from PySide6.QtCore import QBuffer, QCryptographicHash, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPen, QPolygonF

from assets import palette
from desktop.board.art import smooth_painter
from desktop.board.chart import Chart
from desktop.board.dress import liveries_of
from desktop.board.faces import NIGHT
from desktop.board.ground import Ground
from desktop.board.themes import DARK, Theme
from desktop.controller.folders import thumbnail_folder
from rules.editions import JOINED_GAME
from rules.engine.words import counted
from rules.files.errors import FileProblem
from rules.files.setups import Design
from rules.files.writing import write_atomically

WIDTH, HEIGHT = 400, 222
CLOSER = 2.6  # the zoom on one theatre
LOOK = 4  # goes up when thumbnails are drawn differently


def _kept(path: Path) -> Path:
    """By Qt's hash, as hashlib would load megabytes of OpenSSL."""
    digest = QCryptographicHash.hash(fsencode(path), QCryptographicHash.Algorithm.Sha256)
    return thumbnail_folder() / f"{digest.toHex().toStdString()[:24]}.png"


def known_title(path: Path) -> str:
    """As its thumbnail last had it, so that the set-up need not be opened."""
    return QImage(str(_kept(path))).text("title") or path.stem


def thumbnail(path: Path, charts: dict[str, Chart], theme: Theme = DARK) -> QImage:
    """Its texts are `title`, `summary` and `notes`. `charts` is one thread's, in one theme."""
    kept = _kept(path)
    stamp, image = _stamp(path), QImage(str(kept))
    if stamp and (image.text("stamp"), image.text("sea")) == (stamp, theme.sea):
        folder = image.text("folder")
        if not folder or image.text("board") == _stamp(*_files(Path(folder))):
            return image
    from rules.design.opening import built_in_design, open_design  # seldom needed

    try:
        design = open_design(path)[0]
    except FileProblem as problem:
        image = QImage(1, 1, QImage.Format.Format_RGB32)
        image.fill(QColor(theme.sea))
        return _captioned(image, title=path.stem, summary="It has a mistake", notes=str(problem))
    board = design.board
    if board.own or board.id not in charts:
        charts.clear()  # each takes megabytes
    if board.own:
        chart, plain = Chart(board, theme), design  # it is shown whole
    else:
        chart = charts[board.id] = charts.get(board.id) or Chart(board, theme)
        plain = built_in_design(board.id)
    with palette.wearing(liveries_of(board)):
        image = _drawn(design, chart, _window(design, plain, chart))
    title, summary = design.title or path.stem, _summary(design)
    if design.folder:
        _captioned(image, folder=str(design.folder), board=_stamp(*_files(design.folder)))
    _captioned(image, title=title, summary=summary, notes=design.notes, stamp=stamp, sea=theme.sea)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    with suppress(OSError, FileProblem):
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(kept, bytes(buffer.data().data()))
    return image


def _files(board: Path) -> tuple[Path, Path]:
    return board / "board.yaml", board / "shapes.geojson"


def _stamp(*paths: Path) -> str:
    with suppress(OSError):
        return " ".join(f"{LOOK} {p.stat().st_mtime_ns} {p.stat().st_size}" for p in paths)
    return ""


def _captioned(image: QImage, **texts: str) -> QImage:
    for key, text in texts.items():
        image.setText(key, text)
    return image


def _summary(design: Design) -> str:
    rules, round = len(design.rules.optional), design.start.round
    plain = "Basic rule set" if design.rules.edition == JOINED_GAME else "Printed rules"
    words = counted(rules, "house rule") if rules else plain
    if design.board.own:
        words = counted(len(design.board.spaces), "space")
    return f"{words} · round {round}" if round > 1 else words


def _window(design: Design, plain: Design, chart: Chart) -> QRectF:
    """The theatre in which most of the changes to the plain game are, or else the whole board."""
    width = (max if design.board.own else min)(chart.width, chart.height * WIDTH / HEIGHT)
    whole = QRectF(0, 0, width, width * HEIGHT / WIDTH)
    whole.moveCenter(QPointF(chart.width, chart.height) / 2)
    new, old = design.start, plain.start
    changed = [
        chart.regions[space].anchor
        for space in design.board.spaces
        if (new.owners.get(space), new.units.get(space))
        != (old.owners.get(space), old.units.get(space))
    ]
    part = QRectF(QPointF(), whole.size() / CLOSER)

    def seen_from(middle: QPointF) -> list[QPointF]:
        part.moveCenter(middle)
        return [point for point in (chart.near(p, middle) for p in changed) if part.contains(point)]

    seen = max(map(seen_from, changed), key=len, default=[])
    if len(seen) * 2 <= len(changed):
        return whole
    part.moveCenter(QPolygonF(seen).boundingRect().center())
    part.moveTop(min(max(part.top(), 0), chart.height - part.height()))
    if not chart.wrap:
        part.moveLeft(min(max(part.left(), 0), chart.width - part.width()))
    return part


def _drawn(design: Design, chart: Chart, window: QRectF) -> QImage:
    """Counters can't be read at this size, so each army is a dot as large as it is strong."""
    scale = WIDTH / window.width()
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    image.fill(QColor(chart.theme.sea))
    with smooth_painter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-window.topLeft())
        for shift in chart.shifts(QRectF(0, 0, chart.width, chart.height), window):
            painter.save()
            painter.translate(shift, 0)
            painter.setClipRect(QRectF(0, 0, chart.width + 1 / scale, chart.height))
            seen = window.translated(-shift, 0)
            Ground(chart, scale, 0.5).paint(painter, seen, design.start.owners)
            painter.restore()
        painter.setPen(QPen(QColor(NIGHT), 1 / scale))
        for space, forces in design.start.units.items():
            armies = Counter({power: sum(kinds.values()) for power, kinds in forces.items()})
            radius = min(1.5 + 1.2 * sqrt(armies.total()), 7) * sqrt(chart.width / WIDTH / scale)
            radius *= min(sqrt(200 / len(design.board.spaces)), 1)
            painter.setBrush(QColor(palette.colours(armies.most_common(1)[0][0]).counter))
            middle = chart.near(chart.regions[space].anchor, window.center())
            painter.drawEllipse(middle, radius, radius)
    return image
