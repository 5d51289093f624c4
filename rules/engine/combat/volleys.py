"""Rolling for units that fire together, and handing their hits to the victims (C7.2)."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.combat.asking import settled
from rules.engine.combat.casualties import pick_victim, take_hits
from rules.engine.combat.forces import owners
from rules.engine.combat.salvos import aim, kinds_of, reach, support
from rules.engine.decisions import Hits
from rules.engine.events import Die, Tally
from rules.engine.hooks import Role, Rule
from rules.engine.hooks.battle import Kinds, Targeting
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import counted, listed

_CLAUSES = {"anti-aircraft": "C5.7", "bombard": "C9.3"}

Tiers = tuple[tuple[str, ...], ...]  # units' ids


class Shot(NamedTuple):
    needs: int
    kind: str
    owner: str
    tiers: Tiers
    picks_on: int = 0
    picks_from: tuple[str, ...] = ()
    rule: str = ""


class Rehearsal(Table):
    """A table on which the odds are worked out: it chooses the dice, having seen the shots."""

    def faces(self, shots: Sequence[Shot]) -> tuple[int, ...]:
        raise NotImplementedError


def volley(
    table: Table,
    firers: Sequence[Unit],
    targets: Sequence[Unit],
    role: Role,
    what: str,
    at_once: bool = False,
    *,
    needs: int | None = None,
    real_dice: bool = False,
    friends: Sequence[Unit] = (),
    fate: str = "",
) -> None:
    """Roll from the lowest hit number up, then have the hits taken. No battle need be open.

    With `needs`, each firer has one plain shot at that number, whatever its own aim. With
    `real_dice`, every shot is rolled, though a rule would add them up. `take_hits` explains `fate`.
    """
    if not firers:
        return
    shots = _shots(table, firers, targets, role, needs, friends or firers)
    if not shots:
        return
    limited = (s for s in shots if len(s.tiers[0]) < len(targets))
    limiter = next((s.rule for s in limited if not table.rules.kinds[s.kind].submarine), "")
    scored: Counter[Tiers] = Counter()
    tallies, rule = [], ""
    for tiers in () if real_dice else dict.fromkeys(s.tiers for s in shots if not s.picks_on):
        group = [shot for shot in shots if shot.tiers == tiers and not shot.picks_on]
        tally, by = settled(table, Rule.tally, [shot.needs for shot in group], start=None)
        if tally:
            tallies.append(replace(tally, kinds=tuple(dict.fromkeys(s.kind for s in group))))
            scored[tiers], rule = tally.hits, by
            shots = [shot for shot in shots if shot.tiers != tiers or shot.picks_on]
            shots += [Shot(tally.remainder, "", "", tiers)] * bool(tally.remainder)
    faces = table.faces(shots) if isinstance(table, Rehearsal) else table.roll(len(shots))
    rolls = list(zip(faces, shots, strict=True))
    picks = [shot for face, shot in rolls if face <= shot.picks_on]
    scored.update(shot.tiers for face, shot in rolls if shot.picks_on < face <= shot.needs)
    dice = tuple(Die(face, shot.needs, shot.kind, shot.owner) for face, shot in rolls)
    battle, powers = table.state.battle, owners(table, list(firers))
    space = battle.space if battle else firers[0].space
    result = counted(total, "hit") if (total := scored.total() + len(picks)) else "no hits"
    text = f"{listed(table.board.powers[p].adjective for p in powers)} {what}: {result}"
    if tallies:
        text += f" ({'; '.join(map(sum_up, tallies))})"
    facts = {"dice": dice, "tallies": tuple(tallies)} | ({"rule": rule} if rule else {})
    table.tell("fired", text, power=powers[0], space=space, clause=_CLAUSES.get(role, ""), **facts)
    hits = tuple(Hits(count, tiers[0], tiers[1:]) for tiers, count in scored.items() if count)
    take_hits(table, hits, at_once, space, fate, limiter)
    # Each goes in front of the steps so far, so the narrowest choice is made first.
    for shot in sorted(picks, key=lambda shot: len(shot.picks_from))[::-1]:
        hit = Hits(1, shot.picks_from, shot.tiers)
        pick_victim(table, shot.owner, hit, at_once, space, shot.rule)


def _shots(
    pos: Position,
    firers: Sequence[Unit],
    targets: Sequence[Unit],
    role: Role,
    needs: int | None,
    side: Sequence[Unit],
) -> list[Shot]:
    targets = [target for target in targets if not pos.hidden(target)]
    friends, enemies = kinds_of(side), kinds_of(targets)
    plus = support(pos, side) if role == "attack" else {}

    known: dict[Kinds | None, tuple[str, ...]] = {None: ()}

    def ids(kinds: Kinds | None) -> tuple[str, ...]:
        if kinds not in known:
            known[kinds] = tuple([target.id for target in targets if target.kind in (kinds or ())])
        return known[kinds]

    shots = []
    for unit in firers:
        if needs is None:
            how = aim(pos, unit, role, friends, enemies, plus.get(unit.id, 0))
        else:
            how = Targeting(needs, 1, (reach(pos, unit, enemies),))
        if any(how.tiers) and how.needs > 0:
            tiers, picking = (
                tuple(map(ids, how.tiers)),
                (how.picks_on, ids(how.picks_from), how.rule),
            )
            shots += [Shot(how.needs, unit.kind, unit.owner, tiers, *picking)] * how.dice
    return sorted(shots)


def sum_up(tally: Tally) -> str:
    parts = [counted(tally.hits, "sure hit")] * bool(tally.hits)
    parts += [f"a die at {tally.remainder}"] * bool(tally.remainder)
    return f"total {tally.total}: {', and '.join(parts)}"
