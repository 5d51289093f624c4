"""From a game and options to pages, and from pages to a file. Any thread may call these."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QPointF
from PySide6.QtGui import QImage, QImageWriter

from desktop.board.chart import Chart
from desktop.board.dress import dress
from desktop.board.themes import LIGHT
from desktop.export import moments, pdf
from desktop.export.options import Area, Options
from desktop.export.page import Page
from desktop.export.png import png_bytes
from desktop.export.poster import poster
from desktop.export.setup_sheets import setup_sheets
from maps.topology import Board
from rules.engine.game import Game
from rules.engine.timeline import Timeline
from rules.files.errors import FileProblem
from rules.files.writing import write_atomically

AROUND = 60  # board pixels of margin
JPEG_QUALITY = 92  # above 90, Qt keeps colour at full resolution, which small type needs

Report = Callable[[int, int], object]  # told the pages done, and how many there are


def pages_of(game: Game, options: Options) -> Sequence[Callable[[], Page]]:
    """Each makes its page when it is called, since a long game has many."""
    dress(game.rules.board)
    timeline = Timeline(game)
    paper = options.paper if options.format == "PDF" else None
    if options.subject == "sheets":
        pos = timeline.position_at(moments.place(timeline, options.moment)[0])
        chart = Chart(pos.board, LIGHT)
        lines = [options.title, moments.caption(timeline, options.moment)]
        shape = pdf.upright_shape(paper) if paper else None
        powers = [options.power] if options.power else pos.board.powers
        sheets = (page for p in powers for page in setup_sheets(chart, pos, p, lines, shape))
        return [partial(lambda page: page, sheet) for sheet in sheets]
    if paper:
        options = replace(options, width=pdf.printed_width(paper))
    if options.subject == "board":
        return [partial(poster, timeline, options.moment, options)]
    options = replace(options, round=True)
    return [partial(poster, timeline, at, options) for at in moments.milestones(timeline)]


def image_of(game: Game, options: Options) -> QImage:
    page = pages_of(game, options)[0]()
    page.check_height(options.width)
    return page.image(options.width)


def file_bytes(game: Game, options: Options, report: Report = lambda *_: None) -> bytes:
    if options.format == "PNG":
        return png_bytes(image_of(game, options))
    if options.format == "JPEG":
        buffer = QBuffer()
        writer = QImageWriter(buffer, b"jpeg")
        writer.setQuality(JPEG_QUALITY)
        writer.write(image_of(game, options))
        return bytes(buffer.data().data())
    makers, title = pages_of(game, options), options.title or game.title
    if options.format == "SVG":
        from desktop.export.svg import svg_bytes

        return svg_bytes(makers[0](), options.width, title)

    def pages() -> Iterator[Page]:
        for done, make in enumerate(makers):
            report(done, len(makers))
            yield make()

    return pdf.pdf_bytes(pages(), options.width, options.paper, title)


def draw_for(path: Path, game: Game, options: Options, report: Report = lambda *_: None) -> bytes:
    """The bytes for a file, which any problem names."""
    try:
        return file_bytes(game, options, report)
    except FileProblem as problem:
        raise FileProblem(f"Can't export {path}. {problem}") from None


def export(game: Game, options: Options, path: Path) -> None:
    write_atomically(path, draw_for(path, game, options))


def area_around(board: Board, spaces: Sequence[str]) -> Area:
    box = Chart(board).around(spaces, QPointF()).adjusted(-AROUND, -AROUND, AROUND, AROUND)
    return box.x(), box.y(), box.width(), box.height()
