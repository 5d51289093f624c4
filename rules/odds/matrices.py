"""From what each state fires to the chain's tables."""

from collections.abc import Callable, Sequence
from itertools import combinations, groupby, product
from math import prod

import numpy as np

from rules.odds.chain import Chances, Fire, Indices, MixedFire, PlainFire, capped, hit_chances
from rules.odds.gunnery import Hitters
from rules.odds.limits import Budget
from rules.odds.ranks import Tiers, after_hit

Volleys = list[list[Hitters]]  # for each state of the firers
Sharing = Callable[[int, Sequence[tuple[Tiers, int]]], int]  # a state, after these hits together


def _chances(hitters: Sequence[Hitters]) -> Chances:
    if len(hitters) == 1 and not hitters[0].sure:
        return hit_chances(hitters[0].dice)
    dice: dict[int, int] = {}
    for group in hitters:
        for needs, count in group.dice.items():
            dice[needs] = dice.get(needs, 0) + count
    return np.concatenate([np.zeros(sum(group.sure for group in hitters)), hit_chances(dice)])


def fire(
    volleys: list[Volleys], cases: list[int], targets: list[int], share: Sharing, budget: Budget
) -> Fire | None:
    """`volleys` is by case, and `cases` by target state."""
    sorts = {group.tiers for case in volleys for state in case for group in state}
    if not sorts:
        return None
    place = {state: index for index, state in enumerate(targets)}
    if len(sorts) == 1 and len(volleys) == 1:
        (tiers,) = sorts
        chances = capped([_chances(state) for state in volleys[0]], _room(targets, tiers))
        return PlainFire(chances, [place[after_hit(state, tiers)] for state in targets])
    parts = []
    for number, case in enumerate(volleys):
        rows = np.flatnonzero(np.array(cases) == number)
        parts.append((rows, *_mixed(case, rows, targets, place, share, budget)))
    width = max(chances.shape[1] for _, chances, _ in parts)
    budget.spend(width * len(volleys[0]) * len(targets) // 50)
    table = np.zeros((len(parts), len(volleys[0]), width))
    falls = np.repeat(np.arange(len(targets))[:, None], width, axis=1)
    for layer, (rows, chances, onward) in zip(table, parts, strict=True):
        layer[:, : chances.shape[1]] = chances
        falls[rows, : chances.shape[1]] = onward
    return MixedFire(table, np.array(cases), falls)


def _room(states: Sequence[int], tiers: Tiers) -> int:
    """The most such hits that can count."""
    bits = 0
    for tier in tiers:
        bits |= tier
    return max((state & bits).bit_count() for state in states)


def _mixed(
    volleys: Volleys,
    rows: Indices,
    targets: list[int],
    place: dict[int, int],
    share: Sharing,
    budget: Budget,
) -> tuple[Chances, Indices]:
    """An outcome is a number of hits for each group, the most limited of a salvo first."""
    states, present = [targets[row] for row in rows], 0
    for state in states:
        present |= state
    found = {(group.salvo, group.tiers) for state in volleys for group in state}
    groups = sorted(found, key=lambda group: (group[0], group[1][0].bit_count(), group[1]))
    joint, sizes = np.ones((len(volleys), 1)), {}
    for group in groups:
        lines = [_chances([h for h in state if (h.salvo, h.tiers) == group]) for state in volleys]
        table = capped(lines, _room(states, group[1]))
        sizes[group] = table.shape[1]
        budget.spend(10 * len(volleys) + joint.size * table.shape[1] // 50)
        joint = (joint[:, :, None] * table[:, None, :]).reshape(len(volleys), -1)
    falls = rows
    for _, together in groupby(groups, key=lambda group: group[0]):
        salvo = {tiers: sizes[number, tiers] for number, tiers in together}
        if _one_at_a_time(list(salvo), present):
            for tiers, size in salvo.items():
                following = np.array([place[after_hit(state, tiers)] for state in targets])
                steps = [falls]
                for _ in range(size - 1):
                    steps.append(following[steps[-1]])
                falls = np.stack(steps, axis=-1)
        else:
            met = np.unique(falls)
            budget.spend(60 * len(met) * prod(salvo.values()))
            outcomes = [
                list(zip(salvo, n, strict=True)) for n in product(*map(range, salvo.values()))
            ]
            onward = np.array([[place[share(targets[t], hits)] for hits in outcomes] for t in met])
            falls = onward[np.searchsorted(met, falls)]
    return joint, falls.reshape(len(rows), -1)


def _one_at_a_time(groups: list[Tiers], present: int) -> bool:
    """Whether the narrowest hits can simply be taken first: no two sorts half overlap."""
    if len(groups) > 1 and any(len(tiers) > 1 for tiers in groups):
        return False
    pairs = combinations((tiers[0] & present for tiers in groups), 2)
    return all(one & other in (0, one, other) for one, other in pairs)
