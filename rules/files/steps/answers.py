"""Steps that answer a decision."""

from collections.abc import Callable

from rules.engine.actions import Choose, Refused
from rules.engine.combat.casualties import CASUALTIES, LOSE
from rules.engine.combat.retreats import BREAK_OFF, FIGHT_ON, RETREAT, STAY, WITHDRAW
from rules.engine.decisions import Decision, Option
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import listed
from rules.files.facts import MAX_CASH
from rules.files.names import Names, folded
from rules.files.reading import number, text, truth, word
from rules.files.steps.arguments import Arguments, Play
from rules.files.steps.run import MAX_QUIET_ROUNDS, Run
from rules.files.steps.ships import named_ship, ship_name

_OTHER_OPTIONS = ("disagree", "yes", "no", "fire", "hold")


class _Answer:
    """Who answers, when, and with which units."""

    def __init__(self, args: Arguments) -> None:
        self.power, self.ship = args.power(), ship_name(args)
        self.round = 0
        if "round" in args.given:
            self.round = number(args.given["round"], "The battle's round", 1, MAX_QUIET_ROUNDS)
        self.number: int | None = None
        if "number" in args.given:
            self.number = number(args.given["number"], "The number", -MAX_CASH, MAX_CASH)
        self.units: dict[str | None, dict[str, int]] | None = None  # by owner, where that is said
        if node := args.given.get("units"):
            source, powers = args.source, args.names.powers
            if isinstance(node.value, tuple) and node.value and powers.get(node.value[0][0]):
                owned = source.reader.table(node, powers, lambda _, kinds: source.counts(kinds))
                self.units = dict(owned.items())
            else:
                self.units = {None: args.units()}

    def fits(self, pos: Position, decision: Decision) -> bool:
        if self.power and self.power not in decision.powers:
            return False
        if self.round and not (pos.state.battle and pos.state.battle.round == self.round):
            return False
        pool = pos.find(decision.units)
        return all(
            any(unit.kind == kind and owner in (None, unit.owner) for unit in pool)
            for owner, kinds in (self.units or {}).items()
            for kind in kinds
        )

    def picked(self, pos: Position, decision: Decision) -> tuple[str, ...]:
        # The engine lists the cheapest first; the chooser's own go before an ally's.
        pool = sorted(pos.find(decision.units), key=lambda unit: unit.owner != self.power)
        if self.ship is not None:
            kinds = {kind for counts in (self.units or {}).values() for kind in counts}
            ships = (
                u for u in pool if pos.kind(u).domain == "sea" and u.kind in (kinds or {u.kind})
            )
            ship = named_ship(pos, self.ship, self.power or decision.powers[0], ships)
            pool = sorted(pool, key=lambda unit: unit != ship) if self.units else [ship]
        if self.units is None:
            own = [unit for unit in pool if self.power in (None, unit.owner)]
            return tuple(unit.id for unit in own)
        chosen: list[Unit] = []
        for owner, counts in self.units.items():
            for kind, count in counts.items():
                like = [u for u in pool if u.kind == kind and owner in (None, u.owner)]
                if len(like) < count:
                    raise Refused(f"Only {len(like)} {kind} can be picked here, not {count}.")
                chosen += like[:count]
        return tuple(unit.id for unit in chosen)

    def play(
        self, asks: Callable[[Decision], bool], option: Callable[[Decision], str], unasked: str
    ) -> Play:
        def answers(pos: Position) -> bool:
            decision = pos.state.decision
            return decision is not None and asks(decision) and self.fits(pos, decision)

        def act(run: Run) -> None:
            decision = run.game.state.decision
            assert decision
            id = option(decision)
            units: tuple[str, ...] = ()
            if self.units or any(o.id == id and o.takes_units for o in decision.options):
                unsaid = self.units is None and self.ship is None and id == decision.default.option
                units = decision.default.units if unsaid else self.picked(run.pos, decision)
            usual = decision.default.number if id == decision.default.option else 0
            run.push(Choose(id, units, usual if self.number is None else self.number))

        return Play(act, answers, unasked)


def casualties(args: Arguments) -> Play:
    args.takes("units", "ship", "round")
    args.need("units")
    unasked = "No such choice of casualties came up. Losses that leave no choice need no step."
    return _Answer(args).play(lambda d: d.topic == CASUALTIES, lambda _: LOSE, unasked)


def _way_out(args: Arguments, topic: str, stay: str, unasked: str) -> Play:
    node, wanted = args.given.get("to"), None
    if node and node.value is not None and truth(node) is not True:
        words = Names("choice", {stay: ("no", "false"), BREAK_OFF: ()})
        wanted = words.get(node) or args.space("to")

    def option(decision: Decision) -> str:
        ways = [option for option in decision.options if option.id != stay]
        if not ways and wanted != stay:
            raise Refused(decision.prompt)
        if not wanted and len(ways) > 1:
            raise Refused(f"Say where to: {listed((way.id for way in ways), 'or')}.")
        return wanted or ways[0].id

    return _Answer(args).play(lambda decision: decision.topic == topic, option, unasked)


def retreat(args: Arguments) -> Play:
    args.takes("to", "round", synonyms=["space"])
    unasked = "No chance to retreat came up. There is one after each round that both sides survive."
    return _way_out(args, RETREAT, FIGHT_ON, unasked)


def withdraw(args: Arguments) -> Play:
    args.takes("to", "units", "ship", "round", synonyms=["space"])
    unasked = "No chance to withdraw came up. It takes an enemy still there, and a zone to go to."
    return _way_out(args, WITHDRAW, STAY, unasked)


def choose(args: Arguments) -> Play:
    args.takes("option", "units", "ship", "round", "number")
    answer = _Answer(args)
    if "number" in args.given and "option" not in args.given:
        unasked = "No decision came up that asks for a number."
        return _first_option(answer, lambda option: option.takes_number, unasked)
    node, names = args.need("option"), args.names
    words = (LOSE, FIGHT_ON, BREAK_OFF, STAY, *_OTHER_OPTIONS)
    known = Names("option", {**names.spaces.ids, **dict.fromkeys(words, ())})
    plain = {True: "yes", False: "no", None: ""}[truth(node)] or known.get(node)
    # Optional rules and later editions bring words that can be judged only when they are played.
    open_ended = bool(args.source.rules.optional) or args.source.rules.edition != "classic"
    written = plain or (text(node, "The option") if open_ended else known.find(node))
    others = (sort.get(node) for sort in (names.technologies, names.units, names.powers))
    meant = {word(node), folded(written), *(folded(id) for id in others if id)}
    unasked = f"No decision came up that offers {written}."
    if not plain and len(meant) == 1:
        unasked += known.hint(written)
    return _first_option(answer, lambda o: bool({folded(o.id), folded(o.label)} & meant), unasked)


def _first_option(answer: _Answer, meant: Callable[[Option], bool], unasked: str) -> Play:
    return answer.play(
        lambda decision: any(map(meant, decision.options)),
        lambda decision: next(filter(meant, decision.options)).id,
        unasked,
    )
