"""A balance study: many computer games with some change, and as many without it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from multiprocessing import get_context
from os import cpu_count
from signal import SIG_IGN, SIGINT, signal
from statistics import mean

from msgspec import Struct
from msgspec.structs import replace

from rules.computer.bouts import Bout, Terms, fight_out
from rules.computer.intervals import difference, wilson
from rules.engine.game import Game
from rules.engine.words import side_name
from rules.files import saves

CAVEAT = "This measures computer play. People may find more in a rule, or less."

_starts: list[Game] = []  # in a worker


class Rate(Struct, frozen=True):
    wins: int
    share: float
    low: float  # of its 95% interval
    high: float


class Use(Struct, frozen=True):
    games: int  # in which the rule did something
    times: float  # in a game, on average


class Findings(Struct, frozen=True):
    games: int
    rates: dict[str, Rate]  # by side
    unfinished: int
    rounds: float  # on average
    incomes: dict[str, list[float]]  # by side and round, over the games still going
    uses: dict[str, Use]  # by house rule


def _prepare(saved: Sequence[bytes]) -> None:
    signal(SIGINT, SIG_IGN)  # the parent ends its workers
    _starts[:] = [saves.read_save(data, "the study's game") for data in saved]


def _fight(job: tuple[int, Terms]) -> tuple[int, Bout]:
    return job[0], fight_out(_starts[job[0]].position, job[1])


def run(starts: Sequence[Game], terms: Terms, games: int) -> Iterator[tuple[int, Bout]]:
    """Each game as it ends, with the index of its start. Close the iterator to cancel.

    Every start is played with the seeds from `terms.seed` on.
    """
    seeds = range(terms.seed, terms.seed + games)
    jobs = [(arm, replace(terms, seed=seed)) for seed in seeds for arm in range(len(starts))]
    saved = [saves.encode(Game(game.rules, game.state)) for game in starts]
    with get_context("spawn").Pool(min(cpu_count() or 1, len(jobs)), _prepare, [saved]) as pool:
        yield from pool.imap_unordered(_fight, jobs)


def findings(start: Game, bouts: Sequence[Bout]) -> Findings:
    bouts = sorted(bouts, key=lambda bout: bout.seed)
    rates, incomes = {}, {}
    for side in bouts[0].incomes:
        wins = sum(bout.winner == side for bout in bouts)
        rates[side] = Rate(wins, wins / len(bouts), *wilson(wins, len(bouts)))
        rounds = zip_longest(*(bout.incomes[side] for bout in bouts))
        incomes[side] = [mean(ipcs for ipcs in round if ipcs is not None) for round in rounds]
    uses = {
        rule.id: Use(sum(map(bool, times)), mean(times))
        for rule in start.rules.optional
        for times in [[bout.uses.get(rule.id, 0) for bout in bouts]]
    }
    unfinished = sum(bout.winner is None for bout in bouts)
    return Findings(len(bouts), rates, unfinished, mean(b.rounds for b in bouts), incomes, uses)


def verdict(changed: Findings, plain: Findings) -> str:
    """Only a difference whose 95% interval leaves out zero counts as an effect."""
    effects = []
    for side, rate in changed.rates.items():
        before = plain.rates[side]
        low, high = difference(rate.wins, changed.games, before.wins, plain.games)
        if low > 0 or high < 0:
            way, (least, most) = "more" if low > 0 else "fewer", sorted(map(abs, (low, high)))
            points = f"{abs(rate.share - before.share) * 100:.0f} {way} games in 100"
            effects.append(
                f"{side_name(side)} win {points} ({least * 100:.0f} to {most * 100:.0f})"
            )
    if not effects:
        return "No clear effect: the differences are within what chance gives over this many games."
    return f"With the changes, {' and '.join(effects)}."
