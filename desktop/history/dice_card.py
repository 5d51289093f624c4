"""The card that asks for real dice."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon

from desktop import theme
from desktop.controller.reports import events_since
from desktop.controller.session import Session
from desktop.history.dice_pad import WIDTH, DicePad
from desktop.panels.sheet import Sheets
from desktop.panels.strips import dice_strip, die_pixmap
from desktop.panels.widgets import (
    Button,
    Part,
    card,
    column,
    emblem,
    heading,
    label,
    note,
    pixel_ratio,
    row,
)
from rules.engine.actions import Action
from rules.engine.dice import SIDES
from rules.engine.real_dice import DiceWanted, Roll
from rules.engine.state import State
from rules.engine.words import counted

MOST_LINES = 4  # of what has happened so far


class DiceCard:
    """Nothing is done until an action has all its dice. Cancelling keeps what has been typed."""

    def __init__(self, session: Session, sheets: Sheets) -> None:
        self._session, self._sheets = session, sheets
        self._state: State | None = None
        self._actions: tuple[Action, ...] = ()
        self._drafts: dict[tuple[int, ...], list[int]] = {}  # each roll's, by the faces before it
        self._asked: dict[int, DiceWanted] = {}  # by how many faces came before

    def ask(self, wanted: DiceWanted) -> None:
        session, roll = self._session, wanted.roll
        if session.pos.state is not self._state or wanted.actions != self._actions:
            self._state, self._actions = session.pos.state, wanted.actions
            self._drafts, self._asked = {}, {}
        self._asked = {n: old for n, old in self._asked.items() if n < len(wanted.typed)}
        previous = self._asked[max(self._asked)] if self._asked else None
        self._asked[len(wanted.typed)] = wanted
        pad = DicePad(
            session.pos, roll, self._drafts.setdefault(wanted.typed, [0] * len(roll.dice))
        )

        def enter() -> None:
            if pad.complete:
                self._give(wanted, *pad.faces)

        cancel = Button("Cancel", self._sheets.close)
        ok = Button("Enter the roll", enter, "primary")
        others = [Button("Let the program roll", partial(self._hand_over, wanted), "quiet")]
        others[0].setToolTip("From here on. The Game menu goes back to real dice.")
        if previous:
            others.insert(0, Button("Previous roll", partial(self.ask, previous), "quiet", "undo"))
        cancel.setMinimumSize(90, 44)
        count = label("", 16, weight=600, wrap=False)

        def refresh() -> None:
            ok.setEnabled(pad.complete)
            left, shots = pad.faces.count(0), any(die.needs for die in roll.dice)
            parts = [counted(pad.hits, "hit")] * shots + [f"{left} to go"] * bool(left)
            count.setText(" · ".join(parts))

        pad.changed.connect(refresh)
        pad.entered.connect(enter)
        refresh()
        body: list[Part] = [
            self._title(roll),
            *self._so_far(roll),
            pad,
            row(*self._keys(pad), None, count, gap=4),
            note(f"Click the faces or type 1 to {SIDES}, then Enter. Click a die to correct it."),
            row(*others, None, cancel, ok),
        ]
        self._sheets.show(body, [], WIDTH + 66)
        if sheet := pad.window().focusWidget():
            sheet.setFocusProxy(pad)  # a click beside the dice must not take the keyboard away
        pad.setFocus()

    def _title(self, roll: Roll) -> Part:
        where = self._session.pos.name(roll.space) if roll.space else ""
        named = roll.purpose if where in roll.purpose else f"{roll.purpose} · {where}"
        what = heading(named, theme.GOLD)
        what.setWordWrap(True)
        who = f"{self._session.who(roll.powers)}: roll {counted(len(roll.dice), 'die', 'dice')}"
        words = column(what, label(who, 24, weight=600), gap=0)
        return row(emblem(roll.powers[0], 44), words, gap=12, grow=1)

    def _so_far(self, roll: Roll) -> list[Part]:
        """At a real board, the players need to know which pieces to take off."""
        game = self._session.game
        events = (*(events_since(game, "battle") if game.state.battle else ()), *roll.before)
        told = [event for event in events if event.dice or event.kind in ("lost", "damaged")]
        lines: list[Part] = [
            row(
                note(event.text), *[dice_strip(event.dice, theme.px(17))] * bool(event.dice), grow=0
            )
            for event in told[-MOST_LINES:]
        ]
        return [card(*lines, gap=3)] if lines else []

    def _keys(self, pad: DicePad) -> list[Button]:
        keys = []
        for face in range(1, SIDES + 1):
            keys.append(key := Button("", partial(pad.put, face), "quiet", repeats=True))
            key.setIcon(QIcon(die_pixmap(face, False, 44, pixel_ratio())))
            key.setIconSize(QSize(44, 44))
            key.setAccessibleName(f"Rolled {face}")
        keys.append(Button("Erase", pad.erase, repeats=True))
        for key in keys:
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has the digits
        return keys

    def _give(self, wanted: DiceWanted, *faces: int) -> None:
        self._sheets.close()
        self._session.give_dice(wanted.actions, (*wanted.typed, *faces))

    def _hand_over(self, wanted: DiceWanted) -> None:
        self._sheets.close()
        self._session.give_dice(wanted.actions, wanted.typed, last=True)
