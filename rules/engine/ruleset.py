"""The board and the rules in force, bound once when a game starts."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from maps.topology import Board
from rules.engine.hooks import HOOKS, Rule, StepRunner
from rules.engine.units import UnitKind

VICTORY = "victory"  # in `replaces`, it stands for every printed way to win

Hook = Callable[..., object]


@lru_cache(maxsize=256)
def _answered_by(kind: type) -> list[Hook]:
    return [hook for name, hook in HOOKS.items() if getattr(kind, name) is not hook]


FAR = 10_000  # the distance to a space to which there is no way


class RuleSet:
    def __init__(
        self, board: Board, edition: str, rules: Iterable[Rule], optional: Iterable[Rule] = ()
    ) -> None:
        self.edition = edition
        self.optional = tuple(sorted(optional, key=lambda rule: rule.id))
        replaced = {id for rule in self.optional for id in rule.replaces}
        rules = [r for r in rules if VICTORY not in replaced or type(r).victory is Rule.victory]
        self.printed = tuple(rule for rule in rules if rule.id not in replaced)
        self.by_id = {rule.id: rule for rule in (*self.printed, *self.optional)}
        whole = list(self.by_id.values())
        for rule in whole:  # grows as it is read
            whole += [
                self.by_id.setdefault(p.id, p) for p in rule.parts() if p.id not in self.by_id
            ]
        self.rules = tuple(sorted(whole, key=lambda rule: (rule.priority, rule.id)))
        self._check_company()
        for rule in self.rules:
            board = rule.board(board)
        self.board = board
        self._distances: dict[str, dict[str, int]] = {}
        # For each hook, the rules that answer it: a rule that is silent costs nothing.
        self.answering: dict[Hook, tuple[Rule, ...]] = dict.fromkeys(HOOKS.values(), ())
        for rule in self.rules:
            for hook in _answered_by(type(rule)):  # type: ignore[arg-type]  # classes do hash
                self.answering[hook] += (rule,)
        self.kinds: dict[str, UnitKind] = {}
        self.steps: dict[str, StepRunner] = {}
        self.step_owners: dict[str, str] = {}
        for rule in self.rules:
            self.kinds = rule.unit_kinds(self.kinds)
            self.steps |= rule.steps()
            self.step_owners |= dict.fromkeys(rule.steps(), rule.id)
        self.purse_owners: dict[str, str] = {}
        for rule in self.answering[Rule.purse_owners]:
            self.purse_owners |= rule.purse_owners()
        self.records = {id: r for rule in self.rules for id, r in rule.records(board).items()}
        found = (technology for rule in self.rules for technology in rule.technologies())
        self.technologies = {t.id: t for t in sorted(found, key=lambda t: (t.category, t.roll))}

    def distances(self, start: str) -> dict[str, int]:
        """How many borders away each space is, whatever stands in the way. Nearest first."""
        if start not in self._distances:
            found, queue = {start: 0}, [start]
            for origin in queue:  # grows as it is read
                for space in self.board.spaces[origin].borders:
                    if space not in found:
                        found[space] = found[origin] + 1
                        queue.append(space)
            self._distances[start] = self.with_the_rest(found)
        return self._distances[start]

    def with_the_rest(self, found: dict[str, int]) -> dict[str, int]:
        """A player's board may have parts that no border joins."""
        return found | {space: FAR for space in self.board.spaces if space not in found}

    def _check_company(self) -> None:
        ids = {rule.id for rule in self.rules}
        for rule in self.rules:
            if missing := set(rule.needs) - ids - rule.met:
                raise ValueError(f"{rule.id} needs {', '.join(sorted(missing))}")
            if clashing := set(rule.conflicts) & ids:
                raise ValueError(f"{rule.id} conflicts with {', '.join(sorted(clashing))}")
