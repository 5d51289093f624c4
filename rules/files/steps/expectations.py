"""The `expect` step."""

from collections.abc import Iterator
from typing import Any

from rules.engine.position import Position
from rules.engine.turn import turn_of
from rules.files import facts
from rules.files.document import Mistake
from rules.files.facts import Facts, summary
from rules.files.names import Names
from rules.files.steps.arguments import Arguments, Play
from rules.files.steps.run import Failed, Run

_KEYS = Names("key", facts.KEYS)


def expect(args: Arguments) -> Play:
    if args.beside:
        raise Mistake(args.beside[0][0], "Indent this under `expect`.")
    if not args.value.value:
        raise Mistake(args.value, "`expect` needs something to check, such as `owners`.")
    expected = args.source.read(dict(args.source.reader.entries(args.value, _KEYS)))

    def act(run: Run) -> None:
        if differences := list(_differences(run.pos, expected)):
            raise Failed(f"Expected {'; '.join(differences)}.")

    return Play(act)


def _differences(pos: Position, expected: Facts) -> Iterator[str]:
    actual = summary(pos) | {"bought": pos.state.bought}
    for key, value in expected.items():
        if key == "turn" and value != actual[key]:  # any of its powers names a shared turn
            value = list(turn_of(pos, expected["turn"]))
        if isinstance(value, dict):
            checks = [(f"{key} of {id}", value[id], actual[key].get(id, {})) for id in value]
        else:
            checks = [(key, value, actual[key])]
        for what, wanted, found in checks:
            if sorted(wanted) != sorted(found) if isinstance(wanted, list) else wanted != found:
                yield f"{what} to be {_written(wanted)}, but found {_written(found)}"


def _written(value: Any) -> str:
    """As it would be typed in a set-up."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    return "null" if value is None else str(value)
