"""Answering a question: exactly where that can be done, and otherwise by sampling."""

from collections import deque
from collections.abc import Iterator
from random import Random

from rules.engine.actions import Refused
from rules.engine.position import Position
from rules.odds.limits import AT_ONCE, PATIENT, Budget, Unsolved
from rules.odds.questions import Question, WhatIf
from rules.odds.rehearsal import Course
from rules.odds.results import Ledger, Odds
from rules.odds.sampling import fight_once
from rules.odds.staging import staged
from rules.odds.what_if import check_force, laid_out

BATTLES = 2500  # at most: an even battle takes so many to come within the margin
MARGIN = 0.02
_FEWEST = 400  # for the sake of the losses, where the winner is soon known
_BATCH = 20


def _prepared(pos: Position, question: Question) -> tuple[Position, Course]:
    start, course = (
        laid_out(pos, question) if isinstance(question, WhatIf) else staged(pos, question)
    )
    aim = course.aim
    for wave in question.then:
        check_force(pos.rules, wave.units)
        barred = "land" if pos.spaces[aim.space].sea else "sea"
        kinds = [pos.rules.kinds[kind] for kind, count in wave.units.items() if count]
        if aim.mission or not kinds or any(k.fixture or k.domain == barred for k in kinds):
            raise Refused("A second attack needs units that can fight where the first battle is.")
        if wave.power and wave.power not in pos.allies(aim.power or ""):
            raise Refused("A second attack is made by the attacker or an ally.")
    return start, course


def _solved(pos: Position, question: Question, work: int) -> Odds:
    from rules.odds.plain import solve_plainly  # numpy is loaded by the first question
    from rules.odds.solver import solve

    ledger = solve_plainly(pos, question, Budget(work)) if isinstance(question, WhatIf) else None
    return (ledger or solve(*_prepared(pos, question), Budget(work))).odds()


def odds_at_once(pos: Position, question: Question) -> Odds | None:
    """The exact odds if they take no more than a few milliseconds. If not, ask `estimates`."""
    try:
        return _solved(pos, question, AT_ONCE)
    except Unsolved:
        return None


def estimates(pos: Position, question: Question, battles: int = BATTLES) -> Iterator[Odds]:
    """The exact odds alone, or ever better sampled ones. To cancel, stop asking for more.

    Raises Refused if there is no such attack.
    """
    try:
        yield _solved(pos, question, PATIENT)
    except Unsolved as why:
        yield from sampled(*_prepared(pos, question), battles, str(why))


def sampled(start: Position, course: Course, battles: int, why: str) -> Iterator[Odds]:
    ledger, luck = Ledger(), Random(0)  # so the same question gets the same answer
    for fought in range(1, battles + 1):
        fight_once(start, course, luck, ledger)
        if fought == battles or not fought % _BATCH:
            yield (found := ledger.odds(fought, why))
            if fought >= _FEWEST and found.margin <= MARGIN and not course.aim.mission:
                return


def odds(pos: Position, question: Question, battles: int = BATTLES) -> Odds:
    return deque(estimates(pos, question, battles), maxlen=1)[0]
