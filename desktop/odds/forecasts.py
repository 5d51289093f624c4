"""Questions put to the worker. An answer lasts only as long as the position that it is about."""

from collections.abc import Sequence

import msgspec
from PySide6.QtCore import QObject, Signal

from desktop.controller.session import Session
from desktop.controller.signs import beyond_odds
from desktop.controller.worker import Worker
from desktop.odds.work import answers
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import RAID
from rules.odds import Attack, Odds, Question
from rules.odds.what_if import is_at_sea


def _left_out(pos: Position, question: Question) -> list[str]:
    if not pos.rules.answering[Rule.beyond_odds]:
        return []
    if not isinstance(question, Attack):
        return beyond_odds(pos, question.attacker or pos.state.turn[0], question.attack)
    there = (u for u in pos.active_units() if u.space == question.space)
    units = [u for u in there if u.mission == question.mission]
    units += pos.find(id for move in question.moves for id in move.units)
    return [thing for unit in units for thing in beyond_odds(pos, unit.owner, [unit.kind])]


class Forecast(QObject):
    changed = Signal()

    def __init__(self, pos: Position, question: Question) -> None:
        super().__init__()
        self.question = question
        self.odds: Odds | None = None
        self.problem = ""  # why there will be none
        self.job = 0  # while it runs
        if isinstance(question, Attack):
            self.mission, self.at_sea = question.mission, pos.spaces[question.space].sea
        else:
            self.mission = RAID if question.raid else None
            self.at_sea = is_at_sea(pos.rules, question)
        self.without = "" if self.at_sea else next(iter(_left_out(pos, question)), "")

    def take(self, odds: Odds) -> None:
        self.odds = odds
        self.changed.emit()

    def end(self, problem: str) -> None:
        self.job, self.problem = 0, problem
        if problem:
            self.odds = None
        self.changed.emit()


class Forecasts:
    def __init__(self, session: Session, worker: Worker) -> None:
        self._session, self._worker = session, worker
        self._pos = session.pos
        self._known: dict[bytes, Forecast] = {}
        self._wanted: dict[str, list[bytes]] = {}

    def want(self, asker: str, questions: Sequence[Question]) -> list[Forecast]:
        """These replace an asker's earlier questions. Work that nobody wants now is stopped."""
        if self._pos is not self._session.pos:
            self._pos, self._wanted = self._session.pos, {}
            self._forget(list(self._known))
        keys = self._wanted[asker] = [msgspec.json.encode(question) for question in questions]
        wanted = {key for each in self._wanted.values() for key in each}
        unwanted = (key for key in self._known if key not in wanted)
        self._forget([key for key in unwanted if self._known[key].job or self._known[key].problem])
        for key, question in zip(keys, questions, strict=True):
            if key not in self._known:
                made = self._known[key] = Forecast(self._pos, question)
                made.job = self._worker.start(
                    answers, self._session.game, question, each=made.take, done=made.end
                )
        return [self._known[key] for key in keys]

    def _forget(self, keys: list[bytes]) -> None:
        for key in keys:
            self._worker.cancel(self._known.pop(key).job)
