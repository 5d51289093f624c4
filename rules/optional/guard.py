"""A plugin's class, wrapped so that whatever goes wrong in it is reported by its name."""

from collections.abc import Callable, Iterator
from copy import copy
from pathlib import Path
from traceback import extract_tb
from typing import Any

from rules.engine.actions import Refused
from rules.engine.faults import Fault, report
from rules.engine.hooks import HOOKS, Rule, StepRunner

Hook = Callable[..., Any]


def guarded(rule: type[Rule], name: str) -> type[Rule]:
    """`name` begins a sentence. Hooks that the rule leaves alone stay so, and cost nothing."""
    hooks = {
        id: _guard(getattr(rule, id), silent, name, id)
        for id, silent in HOOKS.items()
        if getattr(rule, id) is not silent
    }
    own_steps = hooks.get("steps", rule.steps)

    def steps(self: Rule) -> dict[str, StepRunner]:
        return {id: _guard(run, _skip, name, id) for id, run in own_steps(self).items()}

    def parts(self: Rule) -> Iterator[Rule]:
        for part in map(copy, _guard(rule.parts, Rule.parts, name, "parts")(self)):
            if not type(part).__module__.startswith("rules."):
                part.__class__ = guarded(type(part), name)
            yield part

    return type(rule.__name__, (rule,), hooks | {"steps": steps, "parts": parts})


def _skip(*_: object) -> None:
    pass


def _guard(hook: Hook, silent: Hook, name: str, id: str) -> Hook:
    needs_answer = "None" not in str(silent.__annotations__.get("return"))

    def guard(*arguments: Any, **named: Any) -> Any:
        try:
            answer = hook(*arguments, **named)
            if isinstance(answer, Iterator):  # a generator fails only as it is read
                return iter(list(answer))
            if answer is not None or not needs_answer:
                return answer
            why = "it returned nothing"
        except (Refused, Fault):
            raise
        except (Exception, SystemExit) as error:
            first = extract_tb(error.__traceback__)[:2][-1]
            where = f"{Path(first.filename).name}, line {first.lineno}"
            why = f"{type(error).__name__}: {error} ({where})"
        report(f"{name} failed in {id}: {why}.")
        return silent(*arguments, **named)

    return guard
