"""One study being played, in a process for each core."""

from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, Signal

from desktop.balance.work import fight_each
from desktop.controller.worker import Worker
from rules.computer.bouts import Bout, Terms
from rules.computer.study import each_game, processes
from rules.engine.game import Game
from rules.engine.words import counted


class Run(QObject):
    advanced = Signal()
    finished = Signal()

    def __init__(self, parent: QObject, starts: list[Game], terms: Terms, games: int) -> None:
        super().__init__(parent)
        self.starts, self.terms, self.games, self.failure = starts, terms, games, ""
        self._bouts: list[dict[int, Bout]] = [{} for _ in starts]
        self._began = monotonic()
        self._workers = [Worker(self) for _ in range(processes(games))]
        every = each_game(terms, games)
        for index, worker in enumerate(self._workers):
            for start, bouts in zip(starts, self._bouts, strict=True):
                share, keep = every[index :: len(self._workers)], partial(self._keep, bouts)
                worker.start(fight_each, start, share, each=keep, done=self._done)

    @property
    def played(self) -> int:
        return sum(map(len, self._bouts))

    @property
    def total(self) -> int:
        return self.games * len(self.starts)

    @property
    def busy(self) -> bool:
        return any(worker.busy for worker in self._workers)

    def progress(self) -> str:
        total = self.total
        text = f"Played {self.played} of {counted(total, 'game')}"
        if self.starts[1:]:
            text += f": {self.games} with the changes, and {self.games} without"
        if self.played < len(self._workers) * len(self.starts):  # too soon to tell
            return f"{text}."
        left = (monotonic() - self._began) * (total - self.played) / self.played / 60
        time = f"About {counted(round(left), 'minute')}" if left > 1 else "Less than a minute"
        return f"{text}.\n{time} to go."

    def results(self) -> list[list[Bout]]:
        """For each start, the games whose seed has been played from every start."""
        seeds = sorted(set.intersection(*map(set, self._bouts)))
        return [[bouts[seed] for seed in seeds] for bouts in self._bouts]

    def _keep(self, bouts: dict[int, Bout], bout: Bout) -> None:
        bouts[bout.seed] = bout
        self.advanced.emit()

    def _done(self, failure: str) -> None:
        self.failure = self.failure or failure
        if not self.busy:
            self.finished.emit()

    def stop(self) -> None:
        for worker in self._workers:
            worker.close()
