"""The what-if calculator: a page of the side panel, and the board's tool while it is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from desktop.board.picture import Light
from desktop.board.pointer import Pointer
from desktop.board.tools.looking import LookTool
from desktop.board.view import BoardView
from desktop.controller.counters import sample_counter, title_of
from desktop.controller.session import Session
from desktop.controller.signs import foreign
from desktop.odds.attacks import Site, going
from desktop.odds.cards import OddsCard
from desktop.odds.choices import Folds, tactics_parts, tick
from desktop.odds.forecasts import Forecast, Forecasts
from desktop.odds.sketch import ATTACK, DEFENCE, FOLLOWING, Sketch
from desktop.panels.page import Page, counter_icon
from desktop.panels.stepper import Stepper
from desktop.panels.widgets import Button, Part, box, column, note, row
from rules.engine.actions import Refused
from rules.engine.state import RAID
from rules.odds import Tactics
from rules.odds.what_if import MOST_UNITS

MOST_BOMBARDING = 20
EMPTY = "Click the space to attack, then each space that attacks it. Or set the numbers by hand."
LANDING = (
    "Give both sides ships, and the fleets fight first: the troops that are still afloat land."
)
_LIGHTS: dict[str, Light] = {FOLLOWING: "place", ATTACK: "move", DEFENCE: "attack"}


class Calculator(LookTool):
    def __init__(
        self,
        view: BoardView,
        session: Session,
        forecasts: Forecasts,
        redraw: Callable[[], None],
        close: Callable[[], None],
    ) -> None:
        super().__init__(view, session)
        self._forecasts, self._redraw, self._close = forecasts, redraw, close
        self._folds = Folds(redraw)
        self.sketch = Sketch(session.pos)

    def begin(self, site: Site | None) -> None:
        """With the attack in view, if there is one, and otherwise as it was left."""
        pos = self.session.pos
        if self.sketch.pos is pos and self.sketch.question():
            return
        self.sketch = sketch = Sketch(pos)
        if site:
            if problem := sketch.click(site[0]):
                self.session.refused.emit(Refused(problem))
            sketch.copy_attack(site[0], going(pos, site))
            sketch.tactics = self.session.tactics.get(site[0], Tactics())
            sketch.raid = site[1] == RAID

    def end(self) -> None:
        self._forecasts.want("what-if", [])

    # The board.

    def refresh(self) -> None:
        super().refresh()
        spaces = self.sketch.spaces
        self.view.set_lights({s: light for role, light in _LIGHTS.items() for s in spaces[role]})

    def click(self, at: Pointer) -> None:
        if at.space and at.button == Qt.MouseButton.LeftButton:
            if problem := self.sketch.click(at.space):
                self.session.refused.emit(Refused(problem))
            self._changed()

    def double_click(self, at: Pointer) -> None:
        """The second click must not take out what the first put in."""

    def cancel(self) -> None:
        self._close()

    # The page.

    def _changed(self) -> None:
        self.refresh()
        self._redraw()

    def _set(self, name: str, value: object) -> None:
        setattr(self.sketch, name, value)
        self._changed()

    def _clear(self) -> None:
        self.sketch = Sketch(self.session.pos)
        self._changed()

    def _forecast(self) -> Forecast | None:
        question = self.sketch.question()
        return next(iter(self._forecasts.want("what-if", [question] if question else [])), None)

    def page(self) -> Page:
        sketch, fold = self.sketch, self._folds.fold
        body: list[Part] = [row(self._side(ATTACK), self._side(DEFENCE), gap=12)]
        body += fold("Landing or raid", self._landing, bool(sketch.bombard or sketch.raid))
        if sketch.pos.rules.technologies:
            known = sketch.technologies[ATTACK] | sketch.technologies[DEFENCE]
            body += fold("Technologies", self._technologies, bool(known))
        body += fold("Following attack", self._following, bool(+sketch.forces[FOLLOWING]))
        body += fold("Losses and retreat", self._tactics, sketch.tactics != Tactics())
        card = OddsCard(self._forecast(), sketch.powers[DEFENCE], EMPTY)
        self._card = card
        buttons = [Button("Clear", self._clear), Button("Back to the game", self._close, "gold")]
        title = sketch.pos.name(sketch.target) if sketch.target else "Any battle"
        return Page("What if", title, body, [card], buttons)

    def _side(self, role: str) -> Part:
        sketch = self.sketch
        fill = Button(role, partial(self._set, "filling", role), "segment")
        fill.setCheckable(True)
        fill.setChecked(sketch.filling == role)
        fill.setToolTip("Clicks on the map add to this side.")
        kinds = [
            id
            for id, kind in sketch.pos.rules.kinds.items()
            if not (kind.placed_as or (kind.fixture and (role != DEFENCE or not kind.gun)))
            and not kind.replaced_by
            and (sketch.forces[role][id] or not foreign(sketch.pos, sketch.powers[role], id))
        ]
        rows = [self._count(role, kind) for kind in kinds]
        if role == FOLLOWING:
            rows += [box(row())] * (len(rows) % 2)
            rows = [row(*pair, gap=12) for pair in zip(rows[::2], rows[1::2], strict=True)]
        return box(column(fill, self._power(role), *rows, None, gap=2))

    def _power(self, role: str) -> Part:
        pos, powers = self.sketch.pos, QComboBox()
        powers.setAccessibleName(f"{role}'s power")
        for power in pos.board.powers:
            powers.addItem(pos.power_name(power), power)
        powers.setCurrentIndex(powers.findData(self.sketch.powers[role]))
        powers.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        powers.setMinimumWidth(1)
        powers.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

        def choose(index: int) -> None:
            self.sketch.set_power(role, powers.itemData(index))
            self._changed()

        powers.activated.connect(choose)
        return powers

    def _count(self, role: str, kind: str) -> Part:
        sketch = self.sketch
        stepper = Stepper(f"{role}'s {sketch.pos.rules.kinds[kind].plural}", 0, MOST_UNITS)
        stepper.set_value(sketch.forces[role][kind])
        stepper.set_compact()
        stepper.picked.connect(partial(self._counted, role, kind))
        counter = counter_icon(sample_counter(sketch.pos, sketch.powers[role], kind, 0), 21)
        made = box(row(counter, None, stepper, gap=0))
        made.setToolTip(title_of(sketch.pos, kind))
        return made

    def _counted(self, role: str, kind: str, count: int) -> None:
        self.sketch.forces[role][kind] = count
        if self._folds.is_open("Losses and retreat"):  # it lists the kinds that fight
            self._redraw()
        else:
            self._card.follow(self._forecast())

    def _landing(self) -> list[Part]:
        guns = Stepper("Bombarding ships", self.sketch.bombard, MOST_BOMBARDING)
        guns.picked.connect(partial(self._set, "bombard"))
        raid = tick("Raid a factory instead", self.sketch.raid, partial(self._set, "raid"))
        return [note("Battleships that bombard:"), guns, note(LANDING), raid]

    def _technologies(self) -> list[Part]:
        def toggle(role: str, id: str, _: bool) -> None:
            self.sketch.technologies[role] ^= {id}
            self._changed()

        rows: list[Part] = [row(note("Attacker", False), None, note("Defender", False))]
        for id, technology in self.sketch.pos.rules.technologies.items():
            ticks = []
            for role in (ATTACK, DEFENCE):
                ticks.append(
                    tick("", id in self.sketch.technologies[role], partial(toggle, role, id))
                )
                ticks[-1].setAccessibleName(f"{role} has {technology.name}")
                ticks[-1].setFixedWidth(24)
            name = note(technology.name)
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            name.setToolTip(technology.effect)
            rows.append(row(ticks[0], name, ticks[1], grow=1))
        return rows

    def _following(self) -> list[Part]:
        return [note("A later turn's attack on whoever is left."), self._side(FOLLOWING)]

    def _tactics(self) -> list[Part]:
        sketch = self.sketch
        ours, theirs = ((sketch.powers[r], list(+sketch.forces[r])) for r in (ATTACK, DEFENCE))
        count, choose = sketch.forces[ATTACK].total(), partial(self._set, "tactics")
        return tactics_parts(sketch.pos, sketch.tactics, (ours, theirs), count, choose)
