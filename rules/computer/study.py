"""A balance study: many computer games with some change, and as many without it."""

from collections.abc import Iterator, Sequence
from multiprocessing import get_context
from os import cpu_count
from signal import SIG_IGN, SIGINT, signal

from msgspec.structs import replace

from rules.computer.bouts import Bout, Terms, fight_out
from rules.engine.game import Game
from rules.files import saves

_starts: list[Game] = []  # in a worker


def processes(games: int) -> int:
    return min(cpu_count() or 1, games)


def each_game(terms: Terms, games: int) -> list[Terms]:
    """Every start is played with the same seeds, from `terms.seed` on."""
    return [replace(terms, seed=terms.seed + number) for number in range(games)]


def _prepare(saved: Sequence[bytes]) -> None:
    signal(SIGINT, SIG_IGN)
    _starts[:] = [saves.read_save(data, "the study's game") for data in saved]


def _fight(job: tuple[int, Terms]) -> tuple[int, Bout]:
    return job[0], fight_out(_starts[job[0]].position, job[1])


def run(starts: Sequence[Game], terms: Terms, games: int) -> Iterator[tuple[int, Bout]]:
    """Each game as it ends, with the index of its start. Close the iterator to cancel."""
    jobs = [(arm, each) for each in each_game(terms, games) for arm in range(len(starts))]
    saved = [saves.encode(Game(game.rules, game.state)) for game in starts]
    for data in saved:  # a pool would start workers without end if they failed to read it
        saves.read_save(data, "the study's game")
    usual = signal(SIGINT, SIG_IGN)  # workers are born deaf to Ctrl+C: this process ends them
    with get_context("spawn").Pool(processes(len(jobs)), _prepare, [saved]) as pool:
        signal(SIGINT, usual)
        yield from pool.imap_unordered(_fight, jobs)
