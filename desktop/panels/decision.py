"""Any question that the game asks: whose it is, the units to pick, and the answers."""

from functools import partial

from assets import palette
from desktop import theme
from desktop.controller.counters import sample_counter
from desktop.controller.session import Session
from desktop.panels.page import counter_icon
from desktop.panels.stepper import Stepper
from desktop.panels.widgets import (
    Button,
    Frame,
    Part,
    Scroller,
    box,
    column,
    emblem,
    label,
    note,
    row,
)
from rules.engine.actions import Choose, Refused
from rules.engine.combat.casualties import casualty_likeness
from rules.engine.decisions import Decision, Option
from rules.engine.state import Unit
from rules.engine.words import counted, describe

MOST_ROWS = 4  # more than this scroll


class DecisionCard(Frame):
    def __init__(self, session: Session, decision: Decision) -> None:
        super().__init__("decision")
        self._session, self._decision = session, decision
        pos = session.pos
        groups: dict[object, list[Unit]] = {}
        for unit in pos.find(decision.units):
            groups.setdefault(casualty_likeness(pos, unit), []).append(unit)
        self._groups = list(groups.values())
        self._steppers = [self._stepper(group) for group in self._groups]
        self._buttons = {option: self._button(option) for option in decision.options}
        self._problem = label("", 14, theme.DANGER)
        who = label(f"{session.who(decision.powers)} to decide", 15, weight=700)
        top = row(
            *(emblem(power, 26) for power in decision.powers), who, gap=6, grow=len(decision.powers)
        )
        prompt = label(decision.prompt, 15, theme.GOLD, 500)
        layout = column(top, prompt, *self._picker(), self._problem, *self._buttons.values(), gap=5)
        layout.setContentsMargins(10, 8, 10, 10)
        self.setLayout(layout)
        edge = palette.colours(decision.powers[0]).counter
        look = f"background: {theme.CARD}; border: 2px solid {edge}; border-radius: 8px"
        self.setStyleSheet(f"#decision {{ {look} }}")
        self._check()

    def _stepper(self, group: list[Unit]) -> Stepper:
        decision, kind = self._decision, self._session.pos.kind(group[0])
        # Where the default takes no units, as with staying to fight, all are ready to go.
        chosen = decision.default.units or decision.units
        count = sum(unit.id in chosen for unit in group)
        stepper = Stepper(f"Pick {kind.plural}", count, min(len(group), decision.most))
        stepper.picked.connect(lambda _: self._balance(stepper))
        return stepper

    def _picker(self) -> list[Part]:
        pos, rows = self._session.pos, []
        for group, stepper in zip(self._groups, self._steppers, strict=True):
            unit = group[0]
            counter = counter_icon(sample_counter(pos, unit.owner, unit.kind, len(group)))
            twins = sum((g[0].owner, g[0].kind) == (unit.owner, unit.kind) for g in self._groups)
            detail = [note(self._detail(unit))] if twins > 1 or pos.cargo(unit) else []
            rows.append(row(counter, column(*detail, stepper, gap=0), gap=4, grow=1))
        if len(rows) <= MOST_ROWS:
            return list(rows)
        scroller = Scroller()
        scroller.put(box(column(*rows, gap=5)))
        scroller.setFixedHeight(round(29 * (MOST_ROWS + 0.5)))
        return [scroller]

    def _detail(self, unit: Unit) -> str:
        pos = self._session.pos
        if pos.kind(unit).domain != "air":
            return f"with {describe(pos, cargo)}" if (cargo := pos.cargo(unit)) else "empty"
        left = f"{counted(pos.moves_left(unit), 'move')} left"
        return (
            left
            if pos.state.battle
            else f"{unit.mission or 'attack'} on {pos.name(unit.space)}, {left}"
        )

    def _button(self, option: Option) -> Button:
        look = "gold" if option.id == self._decision.default.option else ""
        button = Button(
            option.label.replace(" Sea Zone", " sea"), partial(self.answer, option), look
        )
        button.setMinimumWidth(1)
        return button

    def _choice(self, option: Option) -> Choose:
        pairs = zip(self._groups, self._steppers, strict=True)
        units = tuple(unit.id for group, stepper in pairs for unit in group[: stepper.value])
        return Choose(option.id, units if option.takes_units else ())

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
        self._problem.setText(problem)
        self._problem.setHidden(not problem)
