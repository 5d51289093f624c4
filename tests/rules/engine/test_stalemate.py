"""Troops never stay in a territory whose defenders they can't fight."""

import pytest

from maps.topology import load_board
from rules.editions import rule_set
from rules.engine.actions import EndPhase, Fight, Move
from rules.engine.hooks import Rule
from rules.engine.start import Start, new_game


class Blanks(Rule):
    id = "test.blanks"
    title = "Nobody hits"

    def hits_on(self, pos, unit, role, number):
        return 0


@pytest.mark.parametrize("start", ["karelia", "ukraine"])
def test_attackers_who_can_not_hit_go_back_or_are_lost(start):
    units = {"ukraine": {"germany": {"infantry": 1}}}
    units.setdefault(start, {})["ussr"] = {"infantry": 1}
    owners = {"karelia": "ussr", "ukraine": "germany"}
    rules = rule_set(load_board("classic"), "classic", [Blanks()])
    game = new_game(rules, Start(owners=owners, money={}, units=units, phase="combat-move"), "")
    if start == "karelia":
        game.push(Move((game.position.units(start)[0].id,), (start, "ukraine")))
    game.push(EndPhase(), Fight("ukraine"))
    left = [unit.space for unit in game.position.forces("ussr")]
    assert left == (["karelia"] if start == "karelia" else [])
