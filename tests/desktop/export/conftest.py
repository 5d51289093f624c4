import pytest

from rules.engine.actions import EndPhase, Move, TakeBack
from rules.files.setups import read_setup
from tests.desktop.window.conftest import dressed, sit_down  # noqa: F401


@pytest.fixture
def played():
    """The Soviet tank has gone from Karelia to Russia, and it is Germany's turn."""
    game = read_setup("base: classic\nphase: noncombat-move")

    def move(kind, *path):
        unit = next(unit for unit in game.position.units(path[0]) if unit.kind == kind)
        game.push(Move((unit.id,), path))

    move("infantry", "russia", "kazakh")
    move("armor", "karelia", "russia")
    game.push(TakeBack((0,)))
    while game.state.turn == ("ussr",):
        game.push(EndPhase())
    return game
