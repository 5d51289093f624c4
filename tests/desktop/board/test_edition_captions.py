"""The cursor says whether a move will be a fight, where the usual signs of one mislead."""

import pytest

from desktop.board.tools.captions import move_caption
from rules.engine.movement.plans import meanings
from rules.files.setups import read_setup

PEN = "classic\nrules: [elf.sub-pens]\nturn: uk\nunits: {north-sea-sz: {germany: {sub_pen: 1}}}"
PATROL = "pacific\nunits: {sz-15: {uk: {fighter: 1}}, sz-16: {japan: {submarine: 1}}}"


@pytest.mark.parametrize(
    ("setup", "start", "kind", "target", "words"),
    [
        (PEN, "united-kingdom", "fighter", "north-sea-sz", "Attack North Sea"),
        (PATROL, "sz-16", "submarine", "sz-15", "Sail to Sea Zone 15"),
        (PATROL, "sz-16", "submarine", "sz-15", "Can't take the convoy"),
        ("europe\nturn: uk", "united-kingdom", "bomber", "bay-of-biscay-sz", "without a destroyer"),
    ],
)
def test_caption(setup, start, kind, target, words):
    pos = read_setup(f"phase: combat-move\nbase: {setup}").position
    units = [unit for unit in pos.units(start) if unit.kind == kind]
    assert words in move_caption(pos, meanings(pos, units, target), target)
