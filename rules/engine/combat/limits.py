"""Hits that can fall only on some units."""

from collections import Counter

from rules.engine.combat.damage import hits_left
from rules.engine.decisions import Hits, absorb
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import counted, listed


def spread(pos: Position, hits: tuple[Hits, ...]) -> tuple[Hits, ...]:
    """Share hits out over their tiers, the most limited first, and leave out the doomed."""
    ids = {id for group in hits for tier in (group.targets, *group.then) for id in tier}
    room = {unit.id: hits_left(pos, unit) for unit in pos.find(sorted(ids))}
    places = tuple(id for id, count in room.items() for _ in range(count))
    shared: Counter[tuple[str, ...]] = Counter()

    def groups() -> tuple[Hits, ...]:
        return tuple(Hits(count, tier) for tier, count in shared.items() if count and tier)

    for group in sorted(hits, key=lambda group: (len(group.targets), -len(group.then))):
        left = group.count
        *earlier, last = (tuple(filter(room.get, tier)) for tier in (group.targets, *group.then))
        for tier in earlier:
            before = len(absorb(groups(), places))
            shared[tier] += left
            left -= len(absorb(groups(), places)) - before
            shared[tier] -= left
        shared[last] += left
    return groups()


def unspent(hits: tuple[Hits, ...], struck: tuple[str, ...]) -> tuple[Hits, ...]:
    """Each unit uses up the most limited hit that could fall on it, so that none lapses."""
    groups = sorted(hits, key=lambda group: len(group.targets))
    for id in struck:
        for index, group in enumerate(groups):
            if group.count and id in group.targets:
                groups[index] = Hits(group.count - 1, group.targets)
                break
    return tuple(group for group in groups if group.count)


def in_words(pos: Position, hits: tuple[Hits, ...], targets: list[Unit]) -> list[str]:
    """A sentence for each group that can't fall on all of the targets."""
    sentences = []
    for group in hits:
        ids = set(group.targets)
        units = [unit for unit in targets if unit.id in ids]
        if units and len(units) < len(targets):
            count = min(group.count, sum(hits_left(pos, unit) for unit in units))
            kinds = listed(dict.fromkeys(pos.kind(unit).plural for unit in units), "or")
            sentences.append(f"{counted(count, 'hit')} must fall on {kinds}.")
    return sentences
