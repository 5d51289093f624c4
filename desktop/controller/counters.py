"""From a position to the picture that the board draws."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, cast

import assets
from desktop.board.picture import Arrow, Counter, LineStyle, Mark, Picture, Tag
from desktop.controller.signs import disabled_factories, lines, signs
from rules.engine import turn
from rules.engine.actions import Fight, Move
from rules.engine.combat.forces import pending, planned
from rules.engine.movement.plans import can_move
from rules.engine.position import Position, remembered
from rules.engine.ruleset import RuleSet
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, Battle, Unit

Ready = Callable[[Unit], bool]


def title_of(pos: Position, kind: str) -> str:
    name = pos.rules.kinds[kind].name
    return name[0].upper() + name[1:]


def sample_counter(
    pos: Position, power: str, kind: str, count: int, damaged: bool = False
) -> Counter:
    """A counter for units that are not on the board."""
    facts = pos.rules.kinds[kind]
    silhouette = kind if assets.silhouette(kind) else facts.kind_of or kind
    name, lettered = title_of(pos, kind), silhouette != kind
    special = bool(facts.kind_of)
    return Counter(
        "", "", power, silhouette, count, name, damaged=damaged, special=special, lettered=lettered
    )


def tally_counters(pos: Position, units: Iterable[Unit]) -> list[Counter]:
    """One counter for each power and kind."""
    stacks = _stacks(pos, units, lambda unit: "!" * unit.damage).values()
    return [sample_counter(pos, s[0].owner, s[0].kind, len(s), s[0].damage > 0) for s in stacks]


@remembered
def _ranks(pos: Position) -> dict[str, int]:
    return {id: rank for ids in (pos.board.powers, pos.rules.kinds) for rank, id in enumerate(ids)}


def _stacks(
    pos: Position, units: Iterable[Unit], variety: Callable[[Unit], str]
) -> dict[str, list[Unit]]:
    ranks, stacks = _ranks(pos), dict[str, list[Unit]]()
    for unit in sorted(units, key=lambda u: (pos.kind(u).fixture, ranks[u.owner], ranks[u.kind])):
        stacks.setdefault(f"{unit.owner}/{unit.kind}{variety(unit)}", []).append(unit)
    return stacks


def _counters(pos: Position, place: str, units: list[Unit], ready: Ready | None) -> list[Counter]:
    def load(unit: Unit) -> str:
        cargo = sorted(f"+{u.owner}.{u.kind}" for u in pos.cargo(unit))
        return "!" * unit.damage + "".join(cargo)

    counters = []
    for name, stack in _stacks(pos, units, load).items():
        key, first = f"{place}/{name}", stack[0]
        on_turn = ready is not None and first.owner in pos.state.turn
        able = dict.fromkeys(unit.id for unit in stack if ready and on_turn and ready(unit))
        cargo = [unit for ship in stack for unit in pos.cargo(ship)]
        sample, fixture = sample_counter(pos, first.owner, first.kind, 0), pos.kind(first).fixture
        counters.append(
            Counter(
                key,
                first.space,
                first.owner,
                sample.silhouette,
                len(stack),
                sample.name,
                units=tuple(able | dict.fromkeys(unit.id for unit in stack)),  # the ready first
                ready=len(able),
                spent=on_turn and not able and not fixture,
                fixture=fixture,
                damaged=first.damage > 0,
                special=sample.special,
                lettered=sample.lettered,
                disabled=first.kind == "factory" and first.space in disabled_factories(pos),
                cargo=tuple(_counters(pos, key, cargo, ready)) if cargo else (),
            )
        )
    return counters


def counters_in(pos: Position, space: str, ready: Ready | None = None) -> tuple[Counter, ...]:
    return tuple(_counters(pos, space, [u for u in pos.units(space) if not u.aboard], ready))


@lru_cache(maxsize=1)
def _still(rules: RuleSet) -> dict[str, tuple[object, tuple[Counter, ...]]]:
    """The counters last made for each space, after the facts that they were made from."""
    return {}


def _standing_in(pos: Position, space: str, ready: Ready | None) -> tuple[Counter, ...]:
    """An action leaves most spaces as they were."""
    units, turn = pos.units(space), pos.state.turn
    if ready and any(unit.owner in turn for unit in units):
        return counters_in(pos, space, ready)
    known, facts = _still(pos.rules), (units, space in disabled_factories(pos))
    if not (found := known.get(space)) or found[0] != facts:
        found = known[space] = facts, counters_in(pos, space)
    return found[1]


def _readiness(pos: Position) -> Ready | None:
    if pos.state.phase not in (COMBAT_MOVE, NONCOMBAT_MOVE) or pos.state.victory:
        return None
    known: dict[object, bool] = {}

    def ready(unit: Unit) -> bool:
        key = (pos.likeness(unit), unit.aboard)
        if key not in known:
            known[key] = can_move(pos, unit)
        return known[key]

    return ready


def arrow_for(pos: Position, move: Move) -> Arrow:
    flying = all(pos.kind(unit).domain == "air" for unit in pos.find(move.units))
    style: Literal["attack", "move", "air"] = "attack" if pos.attacking else "move"
    return Arrow(move.path, "air" if flying else style)


def _attack_arrows(pos: Position) -> list[Arrow]:
    """The ways by which units came to the battles that are still to be fought."""
    sites = {fight.space for fight in pending(pos)}
    if pos.state.battle:
        sites.add(pos.state.battle.space)
    return [
        Arrow(unit.route, "air" if pos.kind(unit).domain == "air" else "attack")
        for unit in pos.active_units()
        if unit.space in sites and unit.route and unit.route[-1] == unit.space
    ]


def _marks(pos: Position) -> list[Mark]:
    marks = {}
    if pos.state.phase in (COMBAT_MOVE, COMBAT):
        fights: list[Fight | Battle | None] = [*planned(pos), pos.state.battle]
        for fight in filter(None, fights):
            marks[fight.space] = Mark(fight.space, "raid" if fight.mission else "battle")
    if pos.state.phase in (COMBAT_MOVE, NONCOMBAT_MOVE):
        for notice in turn.unfinished(pos) + turn.warnings(pos):
            if notice.space:
                marks[notice.space] = Mark(notice.space, "warning")
    return list(marks.values())


def picture_of(pos: Position, moves: Iterable[Move] | None = None) -> Picture:
    """With this phase's `moves`, the picture for play: it also shows who can still move."""
    ready = None if moves is None else _readiness(pos)
    counters = {space: _standing_in(pos, space, ready) for space in pos.state.units}
    arrows = []
    for move in moves or ():
        arrows += [arrow_for(pos, move), *([Arrow(move.fetch)] if move.fetch else [])]
    if not arrows and pos.state.phase in (COMBAT_MOVE, COMBAT):
        arrows = _attack_arrows(pos)
    drawn = tuple(dict.fromkeys([*arrows, *lines_of(pos)]))
    return Picture(pos.state.owners, counters, drawn, tuple(_marks(pos)), tags_of(pos))


def lines_of(pos: Position) -> tuple[Arrow, ...]:
    return tuple(Arrow(line.path, cast(LineStyle, f"{line.tone}-line")) for line in lines(pos))


def tags_of(pos: Position) -> tuple[Tag, ...]:
    shown = (sign for here in signs(pos).values() for sign in here if sign.text)
    return tuple(dict.fromkeys(Tag(sign.space, sign.text, sign.tone) for sign in shown))
