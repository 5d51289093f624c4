"""The chain for the commonest battle, in which all fire at once and every hit is alike.

Each side then loses units along a line, and pairs of states that have lost as many in all can't
lead to each other. So a whole diagonal is settled by one product, with no equations to solve.
"""

from collections.abc import Sequence

import numpy as np

from rules.odds.chain import NEGLIGIBLE, Chances, PlainFire

_UNSEEN = NEGLIGIBLE / 1000  # a lopsided battle leaps over most diagonals, or ends before them


def _lines(starts: list[int], fire: PlainFire) -> list[list[int]] | None:
    """Paths that cover the starting states. None if the hits can't destroy that side."""
    lines: list[list[int]] = []
    for state in starts:
        if not any(state in line for line in lines):
            lines.append(fire.path(state))
    return (
        lines if all(line[1:] and line[-1] == len(fire.following) - 1 for line in lines) else None
    )


def endings(
    start: Chances, attack: PlainFire, defence: PlainFire, retreats: Sequence[bool]
) -> Chances | None:
    """As `chain.endings`, or None if the battle is not of this sort."""
    rows, columns = (np.flatnonzero(start.any(axis=axis)).tolist() for axis in (1, 0))
    ours, theirs = _lines(rows, defence), _lines(columns, attack)
    if not ours or not theirs or theirs[1:] or any(retreats[row] for row in rows):
        return None
    # Shorter lines begin with copies of the destroyed state, which nothing leads to.
    length, line = max(map(len, ours)), theirs[0]
    states = np.array([path[-1:] * (length - len(path)) + path for path in ours])
    mass, rest = np.empty((*states.shape, len(line))), start.take(line, axis=1)
    for layer, path in zip(mass, ours, strict=True):
        layer[: -len(path)], layer[-len(path) :] = 0, rest[path]
        rest[path] = 0  # where lines have merged, the first one takes it
    fights = ~np.array(retreats)[states[:, :-1], None]
    sweep(mass, attack.chances[states[:, :-1]], defence.chances[line[:-1]], fights)
    cells = states[:, :, None] * start.shape[1] + np.array(line)
    ended = np.bincount(cells.ravel(), mass.ravel(), start.size)
    return np.asarray(ended, np.float64).reshape(start.shape)


def _padded(chances: Chances, size: int) -> tuple[Chances, Chances]:
    """The chances of -size to size hits; and of at least size, size - 1... down to 1."""
    table = np.zeros((*chances.shape[:-1], size + max(size + 1, chances.shape[-1])))
    table[..., size : size + chances.shape[-1]] = chances
    return table, table[..., :size:-1].cumsum(axis=-1)[..., -size:]


def sweep(mass: Chances, attack: Chances, defence: Chances, fights: np.ndarray | np.bool_) -> None:
    """Move `mass`, by line, attacker's losses and defender's losses, to where the fighting ends."""
    lines, height, width = len(mass), mass.shape[1] - 1, mass.shape[2] - 1
    nothing = attack[:, :, :1] * defence[:, 0]
    goes_on = fights & (nothing < 1 - 1e-12)
    repeats = (goes_on / np.maximum(1 - nothing, 1e-12)).reshape(lines, -1)
    (hits, wipe_out), (losses, wiped_out) = _padded(attack, width), _padded(defence, height)
    inner, visits = mass[:, :-1, :-1].copy(), np.zeros((lines, height * width))
    # One line is taken without its axis, as numpy is much quicker with fewer.
    only: int | slice = slice(None) if lines > 1 else 0
    grid, flat, seen, again = (
        inner[only],
        *(a.reshape(lines, -1)[only].T for a in (inner, visits, repeats)),
    )
    (layer, across, cell), down = hits.strides, losses.strides[0]
    shape, strides = ((lines,), (layer,)) if lines > 1 else ((), ())
    theirs_by, ours_by, step = (
        (*strides, across + cell, cell),
        (cell, -down - cell),
        max(width - 1, 1),
    )
    for total in range(height + width - 1):
        top, bottom = max(0, total - width + 1), min(total, height - 1)
        count, first = bottom - top + 1, top * width + total - top
        diagonal = slice(first, first + (count - 1) * step + 1, step)
        here = seen[diagonal] = flat[diagonal] * again[diagonal]
        if shape and here.max() < _UNSEEN:  # with one line, looking costs more than it saves
            continue
        # Views that shift each cell's chances to begin at that cell.
        start = top * across + (width - total + top) * cell
        theirs: Chances = np.ndarray((*shape, count, width), float, hits, start, theirs_by)
        start = (total - top) * down + height * cell
        ours: Chances = np.ndarray((height - top, count), float, losses, start, ours_by)
        onward = grid[..., top:, :]
        onward += (ours * (here.T[:, None] if shape else here)) @ theirs
    # What goes over the edges.
    cells = visits.reshape(lines, height, width)
    mass[:, :-1, :-1] = inner * ~goes_on
    mass[:, :, -1] += _shifted((cells * wipe_out) @ defence, height)
    beaten = (cells.transpose(0, 2, 1) * wiped_out) @ attack
    mass[:, -1, :-1] += _shifted(beaten, width)[:, :-1]


def _shifted(flow: Chances, last: int) -> Chances:
    """From chances by line, losses so far and new hits, to chances by line and losses in all."""
    lines, before, hits = flow.shape
    losses = np.minimum(np.arange(before)[:, None] + np.arange(hits), last)
    cells = losses + (last + 1) * np.arange(lines)[:, None, None]
    sums = np.bincount(cells.ravel(), flow.ravel(), lines * (last + 1))
    return np.asarray(sums, np.float64).reshape(lines, -1)
