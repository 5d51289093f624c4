import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from desktop.board import names
from desktop.board.themes import DARK
from maps.layout import load_bands
from maps.topology import load_board


@pytest.mark.parametrize("band", load_bands("classic")[:2], ids=lambda band: str(band.scale))
def test_no_emblem_covers_a_value(qapp, monkeypatch, band):
    board, drawn = load_board("classic"), []
    monkeypatch.setattr(names, "draw_emblem", lambda _, box, power: drawn.append(QRectF(box)))
    monkeypatch.setattr(names, "draw_centred", lambda _, box, text: drawn.append(QRectF(box)))
    image = QImage(8, 8, QImage.Format.Format_ARGB32)
    with QPainter(image) as painter:
        for id, space in board.spaces.items():
            if space.value:
                drawn.clear()
                label = band.plots[id].label
                face = names.name_face(board, id, label, space.owner, DARK)
                face.draw(painter, QRectF(0, 0, *label.size))
                assert not drawn[0].intersects(drawn[1].adjusted(0.5, 0, -0.5, 0)), id
