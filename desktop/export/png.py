"""The board as a PNG file."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageWriter

from desktop.board.picture import Picture
from desktop.controller.counters import picture_of
from desktop.export.snapshot import render_board
from maps.topology import Board
from rules.engine.position import Position
from rules.files.writing import write_atomically


def png_bytes(board: Board, picture: Picture, width: int) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(render_board(board, picture, width))
    return bytes(buffer.data().data())


def export_png(pos: Position, path: Path, width: int) -> None:
    write_atomically(path, png_bytes(pos.board, picture_of(pos), width))
