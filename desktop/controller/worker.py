"""Heavy thinking, done in one long-lived process so that it never costs the window a frame."""

import os
import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer

from desktop.controller.jobs import BROKEN, FAULT, HEAD, Work, framed
from desktop.faults.traces import LOG
from rules.engine.game import Game
from rules.engine.ruleset import RuleSet
from rules.files.saves import snapshot, swap_shapes

LAUNCH_DELAY = 60  # milliseconds: the window paints first
TRIES = 2  # a job that the process dies under this often is given up


@dataclass
class _Job:
    game: Game
    call: bytes
    each: Callable[[Any], object]
    done: Callable[[str], object]
    tries: int = 0


class Worker(QObject):
    """Jobs take turns, one yield at a time. The process starts with the first of them."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: dict[int, _Job] = {}
        self._numbers = count(1)
        self.process: QProcess | None = None
        self._rules: RuleSet | None = None  # those that the process has
        self._shapes = ""  # likewise, of a player's own board
        self._unread = bytearray()
        self._launching = QTimer(self, singleShot=True, interval=LAUNCH_DELAY)
        self._launching.timeout.connect(lambda: self.launch())

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def start(
        self,
        work: Work,
        game: Game,
        *arguments: object,
        each: Callable[[Any], object] = lambda _: None,
        done: Callable[[str], object] = lambda _: None,
    ) -> int:
        """Run `work(game, *arguments)` on the game as it stands, without its history.

        `each` gets what it yields, from the first again after a crash. `done` gets why it
        failed, or "". Returns the job's number.
        """
        now = Game(game.rules, game.state, players=game.players, conduct=game.conduct)
        number = next(self._numbers)
        self._jobs[number] = _Job(now, pickle.dumps((work, arguments)), each, done)
        if self.process:
            self._send(self.process, number)
        elif not self._launching.isActive():
            self._launching.start()
        return number

    def cancel(self, number: int) -> None:
        """Nothing more is heard of it."""
        if self._jobs.pop(number, None) and self.process:
            self.process.write(framed("cancel", number))

    def launch(self) -> None:
        process = self.process = QProcess(self)
        self._rules, self._shapes, self._unread = None, "", bytearray()
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("OPENBLAS_NUM_THREADS", "1")  # the window needs a core too
        arguments = ["worker"]
        if not getattr(sys, "frozen", False):  # a bundle is its own interpreter
            # This very program, and no code that happens to lie in the current folder.
            paths = [str(Path(__file__).parents[2]), environment.value("PYTHONPATH")]
            environment.insert("PYTHONPATH", os.pathsep.join(filter(None, paths)))
            arguments[:0] = ["-P", "-m", "desktop"]
        process.setProcessEnvironment(environment)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._follow)
        process.start(sys.executable, arguments)
        for number in list(self._jobs) if self.process else ():
            self._send(process, number)

    def _send(self, process: QProcess, number: int) -> None:
        job = self._jobs[number]
        if job.game.rules is not self._rules:
            self._rules = job.game.rules
            save, shapes = swap_shapes(snapshot(job.game), "")
            if shapes and shapes != self._shapes:
                process.write(framed("shapes", shapes))
                self._shapes = shapes
            process.write(framed("game", msgspec.json.encode(save)))
        process.write(framed("start", number, msgspec.json.encode(job.game.state), job.call))

    def _read(self) -> None:
        unread = self._unread
        unread += self.process.readAllStandardOutput().data() if self.process else b""
        while len(unread) >= (end := HEAD + int.from_bytes(unread[:HEAD])):
            number, over, result = pickle.loads(unread[HEAD:end])
            del unread[:end]
            if number == FAULT:
                LOG.error("In the second process:\n%s", result.text, extra={"trace": result})
            elif number in self._jobs:
                (self._jobs.pop(number).done if over else self._jobs[number].each)(result)

    def _follow(self, state: QProcess.ProcessState) -> None:
        """If it has died, or could not start, another takes up its jobs."""
        if state != QProcess.ProcessState.NotRunning or not self.process:
            return
        self.process.deleteLater()
        self.process = None
        for number, job in list(self._jobs.items()):
            job.tries += 1
            if job.tries >= TRIES and number in self._jobs:
                LOG.error("The second process keeps stopping.")
                self._jobs.pop(number).done(BROKEN)
        if self._jobs:
            self._launching.start()

    def close(self) -> None:
        self._jobs.clear()
        self._launching.stop()
        process, self.process = self.process, None
        if process:
            process.kill()
            process.waitForFinished()
