"""Kills the program at random moments: `python -m tests.faults.kills COUNT [SEED]`.

Then two copies work in one home at once, and both are killed.

Each run is a fork of this process, which has imported everything already, so a kill is cheap.
"""

import os
import signal
import sys
import time
import traceback
from collections import Counter
from itertools import islice
from random import Random
from tempfile import TemporaryDirectory

import desktop.designer.studio  # noqa: F401
from desktop.controller.folders import autosave_folder
from rules.files.journal import read_journal, recent
from tests.faults import lives

LIVES = (lives.play, lives.play_and_save, lives.design)
IN_ONE_HOME = 10  # kills, so that games are continued and also begun


def live_and_die(life, rng, least=0, meanwhile=None):
    """All that it told, up to its death. It is held still for whatever goes on `meanwhile`."""
    heard, told = os.pipe()
    seed, delay, slow = rng.random(), rng.uniform(0, 0.02), rng.choice([0, 0.02, 0.2])
    if not (child := os.fork()):
        try:
            signal.alarm(60)  # should this parent be gone
            lives.slow_disk(slow)
            life(Random(seed), lambda *words: os.write(told, f"{' '.join(words)}\n".encode()))
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(told)
    with open(heard) as pipe:
        lines = list(iter(lambda: pipe.readline() or "ready\n", "ready\n"))
        # Counted in deeds and then in time, so that a busy machine gets as far as an idle one.
        lines += islice(pipe, least + rng.randrange(24))
        if meanwhile:
            os.kill(child, signal.SIGSTOP)
            meanwhile()
            os.kill(child, signal.SIGCONT)
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "It ended by itself."
        return [line.split() for line in (*lines, *pipe)]


def follow(known, word, mark):
    """Keeps `known` to the marks that a restart may find."""
    if word in ("found", "kept"):
        known[:] = [mark]
    elif word == "will":
        known.append(mark)
    else:  # it is done: this, or as things were one action ago
        known[:] = known[-2:]


def verdicts(life, kills, rng):
    """Of each restart in one home, on each thing that it found."""
    may_be = {}
    for _ in range(kills + 1):
        for word, what, mark in live_and_die(life, rng):
            known = may_be.setdefault(what, [])
            if word == "found" and known:
                yield f"{life.__name__}, {what}: {'sound' if mark in known else 'LOST'}"
            follow(known, word, mark)


def two_copies(rng):
    """The second continues the game that the first has open, and each plays on in its own way."""
    second = []
    first = live_and_die(
        lives.play, rng, 6, lambda: second.extend(live_and_die(lives.play, rng, 6))
    )
    found = {lives.mark(read_journal(game.path)) for game in recent(autosave_folder())}
    for told in (first, second):
        known = []
        for word, _, mark in told:
            follow(known, word, mark)
        yield f"two copies: {'sound' if found.intersection(known) else 'LOST'}"


def main(count, seed="0"):
    rng, tally = Random(int(seed)), Counter()
    for index, life in enumerate(LIVES):
        kills = len(range(index, int(count), len(LIVES)))
        for done in range(0, kills, IN_ONE_HOME):
            with TemporaryDirectory() as os.environ["BRIDGEHEAD_HOME"]:
                tally.update(verdicts(life, min(IN_ONE_HOME, kills - done), rng))
    for _ in range(0, int(count), IN_ONE_HOME):
        with TemporaryDirectory() as os.environ["BRIDGEHEAD_HOME"]:
            tally.update(two_copies(rng))
    print(*(f"{kind} {times}" for kind, times in sorted(tally.items())), sep="\n")
    return any("LOST" in kind for kind in tally)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
