"""Damage in set-ups and in a position's summary."""

import json

import pytest

from rules.files.errors import FileProblem
from rules.files.facts import summary
from rules.files.setups import read_setup

TWO_HITS = "base: classic\nrules: [third.two-hit-battleships]\n"


def shown(setup):
    return json.loads(json.dumps(summary(read_setup(setup).position)))


def test_damage_is_shown_only_when_there_is_some():
    damage = {"north-sea-sz": {"uk": {"battleship": 1}}}
    assert "damage" not in shown(TWO_HITS)
    assert shown(f"{TWO_HITS}damage: {damage}")["damage"] == damage


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("damage: {north-sea-sz: {uk: {battleship: 2}}}", "only 1 of the 2"),
        ("damage: {north-sea-sz: {uk: {transport: 1}}}", "One hit destroys"),
        ("play: [expect: {damage: {north-sea-sz: {uk: {battleship: 1}}}}]", "but found {}"),
    ],
)
def test_damage_that_is_not_so_is_a_mistake(line, reason):
    with pytest.raises(FileProblem, match=reason):
        read_setup(TWO_HITS + line)
