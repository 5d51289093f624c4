"""Battles described as data, with rules of the sort that later editions have."""

from msgspec.structs import replace

from rules.editions import rule_set
from rules.engine.actions import Fight
from rules.engine.combat.salvos import FIRST_STRIKE, submarines
from rules.engine.game import Game
from rules.engine.hooks import Rule
from rules.files.setups import read_setup


class Escorts(Rule):
    """A transport stops the first strike, and planes hit submarines only with a battleship."""

    id = title = "escorts"

    def salvos(self, pos, battle, salvos):
        escorts = frozenset({"transport"})
        return [replace(s, countered_by=escorts) if s.id == FIRST_STRIKE else s for s in salvos]

    def targeting(self, pos, unit, role, friends, enemies, aim):
        blind = pos.kind(unit).domain == "air" and "battleship" not in friends
        return replace(aim, tiers=(enemies - submarines(pos),)) if blind else aim


def fought(forces):
    start = read_setup(f"base: classic\nturn: uk\nphase: combat\nunits: {{baltic-sz: {forces}}}")
    game = Game(rule_set(start.rules.board, start.rules.edition, [Escorts()]), start.state)
    game.load_dice([], 1)
    game.push(Fight("baltic-sz"))
    assert not game.state.battle
    return sorted(unit.kind for unit in game.position.units("baltic-sz"))


def test_a_countered_first_strike_lets_its_victim_fire_back():
    assert fought("{uk: {submarine: 1}, germany: {transport: 1}}") == []
    assert fought("{uk: {submarine: 1}, germany: {carrier: 1}}") == ["submarine"]


def test_a_battle_ends_when_neither_side_can_hit_the_other():
    assert fought("{uk: {fighter: 1}, germany: {submarine: 1}}") == ["fighter", "submarine"]
