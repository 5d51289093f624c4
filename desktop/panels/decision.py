"""Any question that the game asks: whose it is, the units to pick, and the answers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from desktop import theme
from desktop.board.sprites import counter_width
from desktop.controller.counters import sample_counter
from desktop.controller.session import Session
from desktop.panels.number import NumberPicker
from desktop.panels.page import counter_icon, long_button
from desktop.panels.side import LongList
from desktop.panels.stepper import Stepper
from desktop.panels.widgets import (
    Button,
    Frame,
    Part,
    box,
    column,
    emblem,
    label,
    note,
    row,
)
from rules.engine.actions import Choose, Refused
from rules.engine.combat.casualties import casualty_likeness, distinction, loses_last_troops
from rules.engine.decisions import Decision, Option
from rules.engine.state import Unit
from rules.engine.words import counted, describe, listed, side_name

MOST_ROWS = 4  # more are set closer
MOST_LINES = 8  # more than this scroll
MOST_BUTTONS = 5
LIST_HEIGHT = 240  # the least for a list of options; half as much under units to pick


def _explain(button: Button, option: Option, colour: str) -> None:
    """Put an option's detail on the button itself, under its name."""
    lines = label(option.label, 15, colour, 600), label(option.detail, 13, theme.MUTED)
    for line in lines:
        line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    layout = column(*lines, gap=0)
    layout.setContentsMargins(10, 4, 8, 5)
    button.setText("")
    button.setLayout(layout)
    button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)


class DecisionCard(Frame):
    def __init__(self, session: Session, decision: Decision, odds: Sequence[Part] = ()) -> None:
        super().__init__("decision")
        self._session, self._decision = session, decision
        pos = session.pos
        groups: dict[object, list[Unit]] = {}
        for unit in pos.find(decision.units):
            groups.setdefault(casualty_likeness(pos, unit), []).append(unit)
        self._groups = list(groups.values())
        self._steppers = [self._stepper(group) for group in self._groups]
        self._number: NumberPicker | None = None
        if any(option.takes_number for option in decision.options):
            self._number = NumberPicker(decision.default.number, decision.least, decision.most)
        self._buttons = {option: self._button(option) for option in decision.options}
        self._problem = label("", 14, theme.DANGER)
        self._summary = note("")
        who = label(f"{self._deciders()} to decide", 15, weight=700)
        top = row(
            *(emblem(power, 26) for power in decision.powers), who, gap=6, grow=len(decision.powers)
        )
        prompt = label(decision.prompt, 15, theme.GOLD, 500)
        secret = [note("This is secret: the others look away.")] if decision.secret else []
        layout = column(
            top,
            prompt,
            *secret,
            *self._picker(),
            self._summary,
            self._problem,
            *odds,
            *self._answers(),
            gap=5,
        )
        layout.setContentsMargins(10, 8, 10, 10)
        self.setLayout(layout)
        edge = theme.power_ink(decision.powers[0])
        look = f"background: {theme.CARD}; border: 2px solid {edge}; border-radius: 8px"
        self.setStyleSheet(f"#decision {{ {look} }}")
        self._check()

    def _deciders(self) -> str:
        session, powers = self._session, self._decision.powers
        if len(powers) == 1 and not (self._decision.secret and len(session.pos.state.turn) > 1):
            return session.who(powers)
        if len({session.pos.side(power) for power in powers}) > 1:
            return "Both sides"
        players = session.players_of(powers)
        return listed(players) if players else side_name(session.pos.side(powers[0])).title()

    def _stepper(self, group: list[Unit]) -> Stepper:
        decision, kind = self._decision, self._session.pos.kind(group[0])
        # Where the default takes no units, as with staying to fight, all are ready to go.
        chosen = decision.default.units or decision.units[: decision.most]
        count = sum(unit.id in chosen for unit in group)
        stepper = Stepper(f"Pick {kind.plural}", count, min(len(group), decision.most))
        stepper.picked.connect(lambda _: self._balance(stepper))
        return stepper

    def _picker(self) -> list[Part]:
        if self._number:
            self._number.changed.connect(self._check)
            details = (o.detail for o in self._decision.options if o.takes_number and o.detail)
            return [self._number, *map(note, details)]
        pos, crowded = self._session.pos, len(self._groups) > MOST_ROWS
        rows: list[Part] = []
        pairs: list[Part] = []  # in a long list, rows with nothing to explain go two abreast
        for group, stepper in zip(self._groups, self._steppers, strict=True):
            unit = group[0]
            sample = sample_counter(pos, unit.owner, unit.kind, len(group), unit.damage > 0)
            counter = counter_icon(sample, 21 if crowded else 24)
            stepper.setToolTip(f"{pos.board.powers[unit.owner].adjective} {pos.kind(unit).plural}")
            stepper.setAccessibleName(
                f"{stepper.accessibleName()}: {stepper.toolTip()} {self._detail(unit)}".strip()
            )
            detail = [note(text)] if (text := self._detail(unit)) else []
            if crowded and not detail:
                counter.setFixedWidth(counter_width(sample, 21))
                stepper.set_compact()
                pairs.append(box(row(counter, None, stepper, gap=2)))
            else:
                rows.append(row(counter, column(*detail, stepper, gap=0), gap=4, grow=1))
        pairs += [box(row())] * (len(pairs) % 2)
        rows[:0] = [row(*pair, gap=10) for pair in zip(pairs[::2], pairs[1::2], strict=True)]
        if 2 * len(rows) - len(pairs) // 2 <= MOST_LINES + MOST_ROWS * (not crowded):
            return [column(*rows, gap=3)]
        return [LongList(rows, 25 * MOST_LINES)]

    def _detail(self, unit: Unit) -> str:
        """What tells this row from others of the same kind of unit."""
        pos = self._session.pos
        twins = [g[0] for g in self._groups if (g[0].owner, g[0].kind) == (unit.owner, unit.kind)]
        facts = [text] if (text := distinction(pos, unit)) else []
        family, kinds = pos.kind(unit).kind_of or unit.kind, [g[0] for g in self._groups]
        if any(other.kind != unit.kind and pos.is_a(other, family) for other in kinds):
            facts.insert(0, pos.kind(unit).name)  # their counters look much alike
        just_hit = pos.state.battle.damaged if pos.state.battle else ()
        if damaged := [twin for twin in twins if twin.damage or twin.id in just_hit]:
            facts.append("damaged" if unit in damaged else "undamaged")
        if any(pos.cargo(twin) for twin in twins):
            facts.append(f"with {describe(pos, cargo)}" if (cargo := pos.cargo(unit)) else "empty")
        if len(twins) > 1 and pos.kind(unit).domain == "air":
            if not pos.state.battle:
                facts.append(f"{unit.mission or 'attack'} on {pos.name(unit.space)}")
            facts.append(f"{counted(pos.moves_left(unit), 'move')} left")
        elif any(twin.space != unit.space for twin in twins):
            facts.append(f"in {pos.name(unit.space)}")
        return ", ".join(facts)

    def _answers(self) -> list[Part]:
        """A long list scrolls. The few answers that are not places stay in view below it."""
        parts: dict[Option, Part] = dict(self._buttons)
        if len(parts) <= MOST_BUTTONS:
            # The usual answer is always last, so that a run of clicks there never retreats.
            usual = self._decision.default.option
            return [parts[o] for o in sorted(parts, key=lambda option: option.id == usual)]
        others = [option for option in parts if not option.space]
        below = [parts.pop(option) for option in others] if len(others) <= 2 else []
        on_map = any(option.space for option in parts)
        hint = [note("Click a lit space, or pick one here.")] if on_map else []
        height = LIST_HEIGHT // 2 if self._groups else LIST_HEIGHT - 40 * len(below)
        return [*hint, LongList(list(parts.values()), height), *below]

    def _button(self, option: Option) -> Button:
        look = "gold" if option.id == self._decision.default.option else ""
        if option.takes_number:
            look = "primary"
        button = long_button(option.label, partial(self.answer, option), look)
        button.setProperty("usual", option.id == self._decision.default.option)
        if option.detail and not option.takes_number:
            _explain(button, option, theme.GOLD if look else theme.TEXT)
        return button

    def _choice(self, option: Option) -> Choose:
        pairs = zip(self._groups, self._steppers, strict=True)
        units = tuple(unit.id for group, stepper in pairs for unit in group[: stepper.value])
        number = self._number.value if self._number and option.takes_number else 0
        return Choose(option.id, units if option.takes_units else (), number)

    def usual_answer(self) -> Choose:
        """The default option, with the units as they are picked now."""
        usual = self._decision.default.option
        return self._choice(next(option for option in self._buttons if option.id == usual))

    def answer(self, option: Option) -> None:
        self._session.do(self._choice(option))

    def _balance(self, changed: Stepper) -> None:
        """Keep the total right, so that swapping one casualty for another is one click."""
        others = [stepper for stepper in self._steppers if stepper is not changed]
        for stepper in reversed(others):  # the dearest are spared first
            extra = sum(s.value for s in self._steppers) - self._decision.most
            stepper.set_value(stepper.value - max(0, min(extra, stepper.value)))
        for stepper in others:
            short = self._decision.least - sum(s.value for s in self._steppers)
            stepper.set_value(min(stepper.most, stepper.value + max(0, short)))
        self._check()

    def _check(self) -> None:
        problem = ""
        for option, button in self._buttons.items():
            try:
                self._decision.check(self._choice(option))
                button.setEnabled(True)
            except Refused as refusal:
                button.setEnabled(False)
                problem = refusal.reason
        pos, picked = self._session.pos, self.usual_answer().units
        if not problem and loses_last_troops(pos, self._decision, picked):
            problem = "That leaves no troops to take the territory."
        self._summary.setText(f"Picked: {describe(pos, pos.find(picked))}")
        self._summary.setHidden(len(self._groups) <= MOST_ROWS or not picked)
        self._problem.setText(problem)
        self._problem.setHidden(not problem)
