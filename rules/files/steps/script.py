"""Reading a list of steps, and playing it."""

from collections.abc import Callable

from rules.engine.actions import Refused
from rules.engine.dice import SIDES
from rules.engine.game import Game
from rules.files.document import Mistake, Node
from rules.files.facts import FactReader
from rules.files.names import Names, folded, shown
from rules.files.reading import FailedStep, Mistakes, Reader, number, text, word
from rules.files.steps import answers, fights, orders
from rules.files.steps.arguments import Arguments, Pairs, Play
from rules.files.steps.expectations import expect
from rules.files.steps.orders import MAX_STEPS
from rules.files.steps.run import Endless, Failed, Run


def _dice(args: Arguments) -> Play:
    if args.beside:
        raise Mistake(args.beside[0][0], "`dice` takes a number or a list, and no other key.")
    node = args.value
    if word(node) in ("fair", "random"):
        return Play(lambda run: run.game.unload_dice(), loads_dice=True)
    if isinstance(node.value, list):
        queue = [number(face, "A die", 1, SIDES) for face in node.value]
        return Play(lambda run: run.game.load_dice(queue), loads_dice=True)
    always = number(node, "A die", 1, SIDES)
    return Play(lambda run: run.game.load_dice(always=always), loads_dice=True)


def _refused(args: Arguments) -> Play:
    if not isinstance(args.value.value, tuple):
        raise Mistake(args.value, "`refused` holds a step, as in {refused: {buy: {armor: 9}}}.")
    written = args.value.value + args.beside
    clauses = [text(value, "The rule") for key, value in written if word(key) == "rule"]
    rest = tuple(pair for pair in written if word(pair[0]) != "rule")
    verb, inner = _read(args.source, args.value._replace(value=rest), within_refused=True)

    def act(run: Run) -> None:
        trial = run.copy()
        try:
            _perform(trial, inner)
            if not inner.answers:
                trial.settle()  # `end: turn` may be refused only after its battles
        except Refused as refusal:
            for clause in clauses:
                if folded(clause) != folded(refusal.rule):
                    reason = f"Expected a refusal under {clause}, but the reason is: {refusal}"
                    raise Failed(reason) from None
        else:
            raise Failed(f"Expected `{verb}` to be refused, but it is allowed.")
        if inner.answers and _comes(run.copy(), inner):
            _comes(run, inner)

    # An answer finds its own decision, so none may be settled for it beforehand.
    return Play(act, (lambda _: True) if inner.answers else None)


_ACTIONS: dict[str, Callable[[Arguments], Play]] = {
    "research": orders.research,
    "buy": orders.buy,
    "put-back": orders.put_back,
    "move": orders.move,
    "raid": fights.raid,
    "rocket": fights.rocket,
    "fight": fights.fight,
    "casualties": answers.casualties,
    "retreat": answers.retreat,
    "withdraw": answers.withdraw,
    "choose": answers.choose,
    "use": orders.use,
    "place": orders.place,
    "concede": orders.concede,
    "take-back": orders.take_back,
    "end": fights.end,
}
_VERBS = _ACTIONS | {"dice": _dice, "expect": expect, "refused": _refused}
_NAMES = Names("step", list(_VERBS))
_BESIDE_A_VERB = ("power", "ship", "rule", "units", "path", "space", "round", "to", "from")


def _read(source: FactReader, node: Node, within_refused: bool = False) -> tuple[str, Play]:
    written: Pairs = ((node, node._replace(value=None)),)  # a verb alone, as in `- retreat`
    if isinstance(node.value, tuple) and node.value:
        written = node.value
    elif not isinstance(node.value, str):
        raise Mistake(node, f"Expected a step such as `end: phase`, not {shown(node)}.")
    verbs = [pair for pair in written if _NAMES.get(pair[0])]
    if len(verbs) > 1:
        both = f"{shown(verbs[0][0])} and {shown(verbs[1][0])}"
        raise Mistake(verbs[1][0], f"{both} are two steps: start each with a dash.")
    key, value = verbs[0] if verbs else min(written, key=lambda p: word(p[0]) in _BESIDE_A_VERB)
    verb = _NAMES.find(key)
    if within_refused and verb not in _ACTIONS:
        raise Mistake(key, f"`refused` holds a player's action, and `{verb}` is not one.")
    beside = tuple(pair for pair in written if pair[0] is not key)
    return verb, _VERBS[verb](Arguments(source, verb, value._replace(line=key.line), beside))


def _comes(run: Run, answer: Play) -> bool:
    """Take defaults until the answer's own decision is open."""
    assert answer.answers
    try:
        return run.settle(answer.answers)
    except Endless:
        return False


def _perform(run: Run, step: Play) -> None:
    if step.unasked and not _comes(run, step):
        raise Refused(step.unasked)
    step.act(run)


def _read_all(source: FactReader, nodes: list[Node]) -> list[Play]:
    """The steps before the first malformed one. The mistakes of all of them are noted."""
    plays, whole = [], True
    for count, node in enumerate(nodes, 1):
        reader = Reader()
        try:
            with reader.noting():
                _, step = _read(FactReader(reader, source.rules, source.names), node)
            reader.finish()
        except Mistakes:
            whole = False
            for mistake in reader.mistakes:
                source.reader.note(FailedStep(mistake.node, count, mistake.reason))
        if whole:
            plays.append(step)
    return plays


def _dice_for_an_answer(plays: list[Play], index: int) -> bool:
    """Dice that are loaded just before an answer leave its decision open."""
    following = (plays[i] for i in range(index, len(plays)) if not plays[i].loads_dice)
    return plays[index].loads_dice and bool(next(following, plays[index]).unasked)


def play(source: FactReader, steps: Node, game: Game | None) -> None:
    """Play until a step fails, and note why. Without a game the steps are only read."""
    if not isinstance(steps.value, list):
        raise Mistake(steps, "`play` is a list: start each step with a dash.")
    if len(steps.value) > MAX_STEPS:
        raise Mistake(steps, f"A set-up may have at most {MAX_STEPS:,} steps.")
    plays = _read_all(source, steps.value)
    if game is None:
        return
    run, blamed = Run(game), 1
    try:
        for count, step in enumerate(plays, 1):
            if not step.answers and not _dice_for_an_answer(plays, count - 1):
                # What goes wrong here belongs to the step that opened the battle.
                blamed = run.step or 1
                run.settle()
                run.step = count
            blamed = count
            _perform(run, step)
        if len(plays) == len(steps.value):
            blamed = run.step or 1
            run.settle()
    except (Refused, Failed) as failure:
        source.reader.note(FailedStep(steps.value[blamed - 1], blamed, str(failure)))
    game.unload_dice()
