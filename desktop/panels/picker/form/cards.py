"""The fields of each sort of change, and what it starts as."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from desktop.panels.picker.form import draft as sorts
from desktop.panels.picker.form.draft import Change, Draft, Values
from desktop.panels.picker.form.fields import Fields
from desktop.panels.widgets import Button, Part, note, row
from rules.engine.units import UnitKind
from rules.engine.words import side_name
from rules.files.rule_fields import MAX_INCOME
from rules.files.rule_units import MAX_ABOARD, MAX_COST, MOVES
from rules.files.setups import sides_of
from rules.optional.catalogue import game_with

MOMENTS = {"": "As is usual", "turn-end": "After any turn", "round-end": "After a round"}
STRENGTHS = {"attack": "Attack", "defense": "Defence", "move": "Move"}
EFFECTS = {"": "Can't enter or leave", "stop": "Must stop there"}


def starting_values(sort: str, draft: Draft) -> Values:
    power = next(iter(draft.game.board.powers))
    values: dict[str, Values] = {
        sorts.NEW_UNIT: {"kind-of": "armor"},
        sorts.UNIT: {"unit": "infantry"},
        sorts.PRICE: {"power": power, "unit": "infantry", "cost": 2},
        sorts.TECHNOLOGY: {"gains": [{"unit": "armor"}]},
        sorts.TABLE: {"entries": list(draft.technologies()), "dice": 1},
        sorts.HEAD_START: {"power": power},
        sorts.VALUE: {"value": 5},
        sorts.INCOME: {"power": power, "ipcs": 3},
        sorts.LAST_ROUND: {"last-round": 8},
    }
    return values.get(sort, {})


def _powers(fields: Fields) -> dict[str, str]:
    return {id: power.name for id, power in fields.draft.game.board.powers.items()}


def _sides(fields: Fields) -> dict[str, str]:
    return {side: side_name(side).title() for side in sides_of(fields.draft.game.board)}


def _power(fields: Fields, values: Values) -> Part:
    return fields.choice(values, "power", "Power", partial(_powers, fields))


def _spaces(fields: Fields, sea: bool = False, near: str = "") -> Callable[[], dict[str, str]]:
    """By name, but those that border `near` come first."""
    board = fields.draft.game.board.spaces
    spaces = sorted(board.items(), key=lambda item: (near not in item[1].borders, item[1].name))
    return lambda: {id: space.name for id, space in spaces if space.sea == sea}


def _requires(fields: Fields, change: Change) -> Part:
    def others() -> dict[str, str]:
        known = fields.draft.technologies().items()
        return {"": "No technology"} | {id: name for id, name in known if id != change.id}

    return fields.choice(change.values, "requires", "Needs", others)


def _model(draft: Draft, id: str) -> UnitKind:
    """The unit whose values one starts from."""
    own = next((c.values for c in draft.changes if c.sort == sorts.NEW_UNIT and c.id == id), {})
    blank = UnitKind(id, id, own.get("domain", "land"), 1, move=1)
    return draft.game.kinds.get(own.get("kind-of", id), blank)


def _as_changed(draft: Draft, id: str) -> UnitKind:
    """With the figures that this rule gives it."""
    units = (c for c in draft.changes if c.sort in (sorts.NEW_UNIT, sorts.UNIT))
    own = next((c.values for c in units if c.values.get("unit", c.id) == id), {})
    figures = {key: own[key] for key in STRENGTHS if isinstance(own.get(key), int)}
    return replace(_model(draft, id), **figures)


def _strength(fields: Fields, values: Values, kind: UnitKind, gain: bool = False) -> list[Part]:
    """A `gain` never makes a unit worse."""
    parts = []
    for key, caption in STRENGTHS.items():
        usual, (least, most) = getattr(kind, key), MOVES[kind.domain] if key == "move" else (0, 6)
        parts.append(fields.number(values, key, caption, (usual if gain else least, most), usual))
    return [] if kind.factory else parts[kind.gun :]


def _holds(fields: Fields, values: Values, kind: UnitKind) -> list[Part]:
    """How many of each kind of cargo fill the ship."""
    if not (loads := [dict(load) for load in values.get("loads", kind.loads)]):
        return []
    dials, names = [], fields.draft.units()
    for load in loads:
        for id in load:
            caption = f"Holds {names[id]}" if len(load) == 1 else f"Mixed: {names[id]}"
            written = partial(fields.set, values, "loads", loads)
            own = Fields(fields.draft, written, fields.rebuild)
            dials.append(own.number(load, id, caption, (1, MAX_ABOARD)))
    return [row(*dials[start : start + 4], None, gap=14) for start in range(0, len(dials), 4)]


def _unit(fields: Fields, change: Change) -> list[Part]:
    values, draft = change.values, fields.draft
    kind = _model(draft, values.get("unit", change.id))
    if change.sort == sorts.UNIT:
        units = {id: each.name for id, each in draft.game.kinds.items()}
        top = [fields.choice(values, "unit", "Unit", lambda: units, reshapes=True)]
    else:
        printed = game_with((), draft.game.edition)
        bases = {id: each.name for id, each in printed.kinds.items() if not each.fixture}
        top = [
            fields.text(values, "name", "Name of the unit", "tiger"),
            fields.text(values, "plural", "Plural", "with an s"),
        ]
        if "kind-of" in values:
            top.append(fields.choice(values, "kind-of", "A kind of", lambda: bases, reshapes=True))
    # What was set for another kind of unit may make no sense for this one.
    for key, fits in (
        ("loads", kind.domain == "sea"),
        ("attack", not kind.fixture),
        ("defense", not kind.factory),
        ("move", not kind.factory),
    ):
        if not fits:
            values.pop(key, None)
    usual = None if "domain" in values else kind.cost
    price = fields.number(values, "cost", "Price in IPCs", (1, MAX_COST), usual)
    # A limit of 0 takes a printed unit off the market. Nobody invents one for that.
    least = int(change.sort == sorts.NEW_UNIT and 0 not in map(values.get, ("per-turn", "in-play")))
    per_turn = fields.number(values, "per-turn", "Most a turn", (least, 99), blank="any")
    in_play = fields.number(values, "in-play", "Most in play", (least, 999), blank="any")
    return [
        row(*top),
        row(price, *_strength(fields, values, kind), None, gap=14),
        *_holds(fields, values, kind),
        row(per_turn, in_play, _requires(fields, change), gap=14, grow=2),
        fields.ticks(values, "only", "Only for (tick none for all)", _powers(fields)),
    ]


def _price(fields: Fields, change: Change) -> list[Part]:
    values = change.values
    unit = fields.choice(values, "unit", "Unit", fields.draft.units)
    price = fields.number(values, "cost", "Price in IPCs", (1, MAX_COST))
    return [row(_power(fields, values), unit, price)]


def _technology(fields: Fields, change: Change) -> list[Part]:
    values, draft = change.values, fields.draft
    gains = values["gains"]

    def regain(index: int, *new: Values) -> None:
        gains[index : index + 1] = new
        fields.rebuild()

    income = fields.number(values, "income", "IPCs a turn", (0, 999), 0)
    if known := draft.game.technologies.get(change.id):
        parts: list[Part] = [row(note(f"More effects for {known.name}"), income)]
    else:
        name = fields.text(values, "name", "Name of the technology", "Sloped Armor")
        parts = [row(name, _requires(fields, change), income)]
    for index, gain in enumerate(gains):
        kind = _as_changed(draft, gain["unit"])
        unit = fields.choice(gain, "unit", "Improves", draft.units, reshapes=True)
        dice = fields.number(gain, "dice", "Dice in attack", (1, 6), 1)
        discount = fields.number(gain, "discount", "IPCs off", (0, 99), 0)
        remove = Button("Remove", partial(regain, index), "quiet")
        parts += [row(unit, discount, remove, gap=14, grow=0)]
        parts += [
            row(*_strength(fields, gain, kind, gain=True), dice, None, gap=14),
            *_holds(fields, gain, kind),
        ]
    more = partial(regain, len(gains), {"unit": "infantry"})
    return [*parts, row(Button("Improve another unit", more, "quiet", "plus"), None)]


def _table(fields: Fields, change: Change) -> list[Part]:
    values = change.values
    dice = Fields(fields.draft, fields.rebuild, fields.rebuild).number(
        values, "dice", "Dice rolled", (1, 2)
    )
    entries = fields.picks(values, "entries", "Entries", fields.draft.technologies, values["dice"])
    return [entries, row(dice, None)]


def _head_start(fields: Fields, change: Change) -> list[Part]:
    gifts = fields.picks(change.values, "technologies", "Starts with", fields.draft.technologies)
    return [_power(fields, change.values), gifts]


def _strait(fields: Fields, change: Change) -> list[Part]:
    values = change.values
    zone = fields.choice(values, "zone", "Sea zone", _spaces(fields, sea=True), reshapes=True)
    effect = fields.choice(values, "effect", "Without the shores, ships", lambda: EFFECTS)
    land = _spaces(fields, near=values.get("zone", ""))
    return [row(zone, effect), fields.picks(values, "shores", "Shores to hold", land)]


def _value(fields: Fields, change: Change) -> list[Part]:
    space = fields.choice(change.values, "space", "Territory", _spaces(fields))
    return [row(space, fields.number(change.values, "value", "Worth", (0, 99)), grow=0)]


def _holding(fields: Fields, values: Values) -> list[Part]:
    parts = [fields.picks(values, "hold", "Territories to hold", _spaces(fields))]
    if (count := len(values.get("hold", ()))) > 1:
        parts.append(
            row(fields.number(values, "at-least", "How many of them", (1, count), count), None)
        )
    return parts


def _income(fields: Fields, change: Change) -> list[Part]:
    ipcs = fields.number(change.values, "ipcs", "IPCs a turn", (-999, 999))
    return [row(_power(fields, change.values), ipcs, grow=0), *_holding(fields, change.values)]


def _goal(fields: Fields, change: Change) -> list[Part]:
    values, most = change.values, len(_powers(fields)) - 1
    top = row(
        fields.choice(values, "side", "Who wins", lambda: {"": "Either side"} | _sides(fields)),
        fields.choice(values, "when", "Judged", lambda: MOMENTS),
        fields.number(values, "capitals", "Enemy capitals", (1, most), blank="–"),
        fields.number(values, "income", "Production", (1, MAX_INCOME), blank="–"),
    )
    return [note("All that you set here must be true at once."), top, *_holding(fields, values)]


def _last_round(fields: Fields, change: Change) -> list[Part]:
    last = fields.number(change.values, "last-round", "Last round", (1, 10_000))
    winners = {"": "The side with more production"} | _sides(fields)
    return [
        row(last, fields.choice(change.values, "then", "Then who wins", lambda: winners), grow=1)
    ]


CARDS: dict[str, Callable[[Fields, Change], list[Part]]] = {
    sorts.NEW_UNIT: _unit,
    sorts.UNIT: _unit,
    sorts.PRICE: _price,
    sorts.TECHNOLOGY: _technology,
    sorts.TABLE: _table,
    sorts.HEAD_START: _head_start,
    sorts.STRAIT: _strait,
    sorts.VALUE: _value,
    sorts.INCOME: _income,
    sorts.GOAL: _goal,
    sorts.LAST_ROUND: _last_round,
    sorts.UNPRINTED: lambda *_: [note("Only house rules can then end the game.")],
}
