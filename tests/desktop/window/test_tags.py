"""The tags that rules put on the map."""

import pytest

from desktop.board.tags import LineFace, TagFace, covered


@pytest.mark.parametrize("size", [(1366, 740), (1920, 1050)])
def test_a_tag_is_in_its_space_or_tied_to_it_and_covers_nothing(sit_down, size):
    player = sit_down(
        """
        rules: [tmi.neutrals-military, tmi.baltic-straits, tmi.sub-pens, tmi.gibraltar-strait]
        turn: [germany]
        phase: combat-move
        """,
        size,
    )
    player.move("western-europe", "armor", "spain")
    canvas = player.view._canvas
    spread, scale = canvas.spread, canvas.spread.band.scale
    others = [piece.box(scale, 1) for pieces in spread.by_space.values() for piece in pieces]
    tied = {piece.space for piece in spread.pieces if isinstance(piece.face, LineFace)}
    tags = [piece for piece in spread.pieces if isinstance(piece.face, TagFace)]
    assert "switzerland" in tied and "spain" in {tag.space for tag in tags}
    for tag in tags:
        assert canvas._chart.holds(tag.space, tag.x, tag.y), tag.space
        assert tag.space in tied or (tag.dx, tag.dy) == (0, 0)
        assert covered(tag.box(scale, 1), others) < 0.05 * tag.width * tag.height, tag.space
