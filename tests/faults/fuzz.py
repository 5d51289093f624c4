"""Feeds damaged files to our readers: `python -m tests.faults.fuzz COUNT [FIRST [READER...]]`.

Each gives a message, or a game that can be shown, saved and played on. Anything else is printed
with its reader and seed, and `1 SEED READER` runs that one again.
"""

import os
import resource
import shutil
import signal
import sys
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtGui import QGuiApplication

from desktop.cli.report import report
from desktop.controller.counters import picture_of
from desktop.export.snapshot import Options, draw_for
from desktop.importing.work import import_map
from rules.design import review
from rules.design.forum_lists import as_list, paste_list
from rules.design.opening import built_in_design, open_design
from rules.design.writing import as_yaml
from rules.engine import turn
from rules.engine.actions import Refused
from rules.files import journal, saves
from rules.files.errors import FileProblem
from rules.files.past import check_undo, checked_position, checked_timeline
from rules.files.presets import read_preset
from rules.files.setups import read_design, read_setup
from rules.files.sources import open_source
from tests.desktop.importing import toy_map
from tests.faults.mutations import damaged
from tests.random_play import random_actions

SAMPLES = Path(__file__).parents[1] / "samples"
MEMORY, SECONDS = 2 * 2**30, 10  # for the process, and of processor time for each input


def spoil(path, rng):
    path.write_bytes(damaged(path.read_bytes(), path.suffix, rng))
    return path


def copied(pattern, folder, rng):
    return Path(shutil.copy(rng.choice(sorted(SAMPLES.glob(pattern))), folder))


def show(game):
    report(game)
    picture_of(game.position)
    turn.unfinished(game.position)


def use(game, rng, drawn=False):
    """What the window would do with it. Here a message is no excuse, but for a damaged past."""
    try:
        show(game)
        if drawn:
            draw_for(Path("x.jpg"), game, Options(width=400))
        with suppress(FileProblem):
            timeline = checked_timeline(game)
            picture_of(checked_position(timeline, rng.randint(0, len(game.history))))
        with suppress(Refused):
            for _ in range(rng.choice([0, 0, 3])):
                if game.can_undo and game.history[-1].rolled:
                    check_undo(game)
                game.undo()
                show(game)
        with suppress(Refused):  # as of real dice, or of an old move that is judged again
            for _ in range(rng.choice([4, 30])):
                if not game.state.victory:
                    game.push(*random_actions(game, rng))
        show(game)
        assert saves.read_save(saves.encode(game), "Saved again").state == game.state
    except FileProblem as late:
        raise AssertionError(late) from late


def edit(design):
    review.problems(design, review.position(design))
    read_design(as_yaml(design), "Written again", None)


def save(folder, rng):
    use(open_source(spoil(copied("*.bridgehead", folder, rng), rng)), rng)


def autosave(folder, rng):
    path = spoil(copied("*.autosave", folder, rng), rng)
    journal.recent(folder)
    use(journal.read_journal(path), rng)


def setup(folder, rng):
    use(open_source(spoil(copied("set-up*.yaml", folder, rng), rng)), rng)


def design(folder, rng):
    edit(open_design(spoil(copied("*design*.yaml", folder, rng), rng))[0])


def rule(folder, rng):
    path = spoil(copied("rule-file*.yaml", folder, rng), rng)
    use(read_setup("{base: classic, turn: germany, seed: 1}", rules=[str(path)]), rng)


def preset(folder, rng):
    use(open_source("classic", read_preset(spoil(copied("preset*", folder, rng), rng)).rules), rng)


def pasted(folder, rng):
    design = built_in_design("classic")
    text = as_list(design, rng.sample(sorted(design.start.units), 4)).encode()
    edit(paste_list(design, damaged(b"Japan (25 IPCs)\n" + text, "", rng).decode(errors="replace")))


def board(folder, rng):
    folder = shutil.copytree(SAMPLES / "board", folder / "board")
    spoil(rng.choice(sorted(folder.rglob("*.*"))), rng)
    use(open_source(folder / "setups/spring-tide.yaml"), rng, drawn=rng.random() < 0.3)


def triplea(folder, rng):
    source = toy_map.as_folder(folder / "in")
    if rng.random() < 0.1:
        source = spoil(toy_map.as_zip(folder / "in.zip"), rng)
    else:
        spoil(rng.choice([*sorted(source.rglob("*.*")), *source.rglob("*.xml")]), rng)
    *_, made = import_map(source, folder / "out")
    use(open_source(folder / "out" / made.games[0].setup), rng, drawn=rng.random() < 0.1)


READERS = (save, autosave, setup, design, rule, preset, pasted, board, triplea)


class TooSlow(BaseException):
    """No `except Exception` may swallow it."""


def _too_slow(*_):
    raise TooSlow


def outcome(reader, seed):
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        with TemporaryDirectory() as folder:
            reader(Path(folder), Random(seed))
    except FileProblem as problem:
        if 10 < len(str(problem)) < 2000:
            return "refused"
        print(f"{reader.__name__} {seed}: no clear message: {str(problem)[:200]}...")
    except (Exception, TooSlow):
        print(f"{reader.__name__} {seed}: {traceback.format_exc(-4)[-1500:]}")
    else:
        return "opened"
    return "FAILED"


def main(count, first="0", *names):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, _too_slow)
    _app, failed = QGuiApplication(["fuzz", "-platform", "offscreen"]), 0
    with TemporaryDirectory() as os.environ["BRIDGEHEAD_HOME"]:
        for reader in (r for r in READERS if r.__name__ in names or not names):
            tally = Counter(outcome(reader, int(first) + n) for n in range(int(count)))
            print(f"{reader.__name__}: {dict(tally)}", flush=True)
            failed += tally["FAILED"]
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
