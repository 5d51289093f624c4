"""What a study's games come to, in figures and in words."""

from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean

from msgspec import Struct

from rules.computer.bouts import Bout, Terms
from rules.computer.intervals import difference, wilson
from rules.computer.uses import Credits
from rules.engine.ruleset import RuleSet
from rules.engine.words import counted, side_name

CAVEAT = "This measures computer play. People may find more in a rule or set-up, or less."
ARMS = ("With the changes", "Without them")


class Rate(Struct, frozen=True):
    wins: int
    share: float
    low: float  # of its 95% interval
    high: float

    @property
    def text(self) -> str:
        return f"{self.share:.0%} ({self.low * 100:.0f} to {self.high:.0%})"


class Use(Struct, frozen=True):
    title: str
    counted: bool  # or it works silently
    games: int  # in which the rule did something
    times: float  # in a game, on average

    def text(self, games: int) -> str:
        if not self.counted:
            return "works silently, so its use can't be counted"
        if not self.games:
            return "never seen in use"
        return f"used in {self.games} of {counted(games, 'game')}, {self.times:.1f} times a game"


class Findings(Struct, frozen=True):
    games: int
    rates: dict[str, Rate]  # by side
    unfinished: int
    rounds: float  # on average
    incomes: dict[str, list[float]]  # by side and round, over the games still going
    uses: dict[str, Use]  # by house rule
    troubled: int


def findings(rules: RuleSet, bouts: Sequence[Bout]) -> Findings:
    rates, incomes, uses, games = {}, {}, {}, len(bouts)
    for side in bouts[0].incomes:
        wins = sum(bout.winner == side for bout in bouts)
        rates[side] = Rate(wins, wins / games, *wilson(wins, games))
        rounds = zip_longest(*(bout.incomes[side] for bout in bouts))
        incomes[side] = [fmean(ipcs for ipcs in round if ipcs is not None) for round in rounds]
    countable = Credits(rules).countable
    for rule in sorted(rules.optional, key=lambda rule: rule.id):
        times = [bout.uses.get(rule.id, 0) for bout in bouts]
        seen = sum(map(bool, times))
        uses[rule.id] = Use(rule.title, bool(seen) or rule.id in countable, seen, fmean(times))
    unfinished, troubled = sum(not b.winner for b in bouts), sum(b.troubled for b in bouts)
    length = fmean(bout.rounds for bout in bouts)
    return Findings(games, rates, unfinished, length, incomes, uses, troubled)


def verdict(changed: Findings, plain: Findings) -> str:
    """Only a difference whose 95% interval leaves out zero counts as an effect."""
    effects = []
    for side, rate in changed.rates.items():
        if before := plain.rates.get(side):
            low, high = difference(rate.wins, changed.games, before.wins, plain.games)
            if low > 0 or high < 0:
                way, (least, most) = "more" if low > 0 else "fewer", sorted(map(abs, (low, high)))
                points = f"{abs(rate.share - before.share) * 100:.0f} {way} games in 100"
                span = f"{least * 100:.0f} to {most * 100:.0f}"
                effects.append(f"{side_name(side)} win {points} ({span})")
    if not effects and 2 * (changed.unfinished + plain.unfinished) > changed.games + plain.games:
        return "No clear effect, but most games were unfinished: allow more rounds."
    if not effects:
        return "No clear effect: the differences are within what chance gives over this many games."
    return f"With the changes, {' and '.join(effects)}."


def small_print(found: Sequence[Findings], terms: Terms) -> list[str]:
    """How it was measured, and how far to trust it."""
    bid = "" if terms.bid is None else f", at a bid of {terms.bid}"
    how = f"the {terms.level} level, for at most {counted(terms.rounds, 'round')}{bid}"
    lines = [f"Played at {how}, from seed {terms.seed}. Ranges are 95% intervals.", CAVEAT]
    if troubled := sum(each.troubled for each in found):
        lines.append(f"In {counted(troubled, 'game')} the computer met a fault, and played worse.")
    return lines
