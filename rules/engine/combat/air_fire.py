"""Shots at aircraft, from the ground or the air. A rule may give each shot several dice."""

from collections.abc import Sequence

from rules.engine.combat.asking import settled
from rules.engine.combat.casualties import take_hits
from rules.engine.combat.fire import volley
from rules.engine.combat.forces import owners
from rules.engine.decisions import Hits
from rules.engine.events import Die
from rules.engine.hooks import Role, Rule
from rules.engine.hooks.gun import Aim
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import counted, listed


def aim_at(pos: Position, firer: Unit, plane: Unit, usual: int) -> Aim:
    return settled(pos, Rule.aim, firer, plane, start=Aim(usual))[0]


def in_words(aim: Aim) -> str:
    return f"hits on {aim.total}" + f" or less with {aim.dice} dice" * (aim.dice > 1)


def shoot(
    table: Table,
    shots: Sequence[tuple[Unit, Aim]],
    planes: Sequence[Unit],
    role: Role,
    what: str,
    at_once: bool = False,
) -> None:
    """One shot for each entry, from the lowest number up."""
    for aim in sorted({aim for _, aim in shots}):
        firers = [firer for firer, its in shots if its == aim]
        if aim.dice == 1:
            volley(table, firers, planes, role, what, at_once, needs=aim.total)
        else:
            _add_up(table, firers, aim, planes, what, at_once)


def _add_up(
    table: Table, firers: list[Unit], aim: Aim, planes: Sequence[Unit], what: str, at_once: bool
) -> None:
    throws = [(firer, table.roll(aim.dice)) for firer in firers]
    # A die needs what its fellows leave of the total, so all of a throw hit or miss together.
    dice = tuple(
        Die(face, aim.total - sum(faces) + face or -1, firer.kind, firer.owner)
        for firer, faces in throws
        for face in faces
    )
    totals = [sum(faces) for _, faces in throws]
    hits, powers = sum(total <= aim.total for total in totals), owners(table, firers)
    who = listed(table.board.powers[power].adjective for power in powers)
    result = counted(hits, "hit") if hits else "no hits"
    text = f"{who} {what}: {result} (total{'s' * (len(totals) > 1)} {listed(map(str, totals))})"
    space = firers[0].space
    table.tell("fired", text, power=powers[0], space=space, dice=dice, rule=aim.rule)
    if hits:
        take_hits(table, (Hits(hits, tuple(plane.id for plane in planes)),), at_once, space)
