"""The round, turn and phase, and the order of play."""

from functools import partial

from desktop.designer.fields import Choice, Tick
from desktop.designer.pages.base import Page, named
from desktop.designer.pages.bought import bought_parts
from desktop.panels.widgets import Button, Part, emblem, heading, label, note, row
from rules.design import terms
from rules.engine import turn
from rules.engine.words import listed
from rules.files.facts import MAX_ROUND


class MomentPage(Page):
    title, in_play = "Turn", True

    def shape(self) -> object:
        pos = self.draft.pos
        bought = {power: list(kinds) for power, kinds in self.design.start.bought.items()}
        waiting = pos.state.turn, bought, list(pos.rules.kinds)
        return list(pos.board.powers), turn.turns(pos), self._phases(), waiting

    def _phases(self) -> dict[str, str]:
        """A rule's own phase, such as a bid, may stand in for all the printed ones."""
        printed = {phase.id: phase.name for phase in turn.PHASES}
        found = {phase.id: phase.name for phase in turn.phases(self.draft.pos)}
        return found if found.keys() & printed else found | printed

    def build(self) -> list[Part]:
        pos = self.draft.pos
        round = self.dial(
            "Round",
            (1, MAX_ROUND),
            lambda: self.design.start.round,
            lambda d, round: terms.set_moment(d, round, d.start.turn, d.start.phase),
        )
        turns = {" ".join(each): listed(map(pos.power_name, each)) for each in turn.turns(pos)}
        power = Choice("Turn of", turns, self._set_turn)
        phase = Choice("Phase", self._phases(), self._set_phase)
        parts: list[Part] = [
            label("Play goes on from" if self.draft.game else "Play begins at", 21, weight=500),
            named("Round", round),
            named("Turn of", self.bind(power, lambda: " ".join(self.draft.pos.state.turn))),
            named("Phase", self.bind(phase, lambda: self.draft.pos.state.phase)),
            10,
            *bought_parts(self),
        ]
        if not self.draft.game:
            parts += [10, heading("Turn order"), *map(self._place, pos.board.powers)]
            parts.append(note("A power that is not ticked has no turn, but its units defend."))
        return parts

    def _set_turn(self, powers: str) -> None:
        start = self.design.start
        moment = start.round, tuple(powers.split()), start.phase
        self.draft.change("change the turn", lambda d: terms.set_moment(d, *moment))

    def _set_phase(self, phase: str) -> None:
        start, printed = self.design.start, [each.id for each in turn.PHASES]
        opens = phase == next(iter(self._phases())) and phase not in printed
        moment = start.round, start.turn, None if opens else phase
        self.draft.change("change the phase", lambda d: terms.set_moment(d, *moment))

    def _place(self, power: str) -> Part:
        order, name = list(self.design.board.powers), self.draft.pos.power_name(power)

        def play(plays: bool) -> None:
            self.draft.change(
                "change who plays", lambda d: terms.set_sitting_out(d, power, not plays)
            )

        plays = Tick(name, play, f"{name} plays")
        self.bind(plays, lambda: not self.design.board.powers[power].sits_out)
        buttons = []
        for word, step in (("Earlier", -1), ("Later", 1)):
            buttons.append(button := Button(word, partial(self._shift, power, step), "quiet"))
            button.setAccessibleName(f"{word}: {name}")
            button.setEnabled(0 <= order.index(power) + step < len(order))
        return row(emblem(power, 24), plays, *buttons, gap=6, grow=1)

    def _shift(self, power: str, step: int) -> None:
        order = list(self.design.board.powers)
        index = order.index(power)
        order.insert(max(index + step, 0), order.pop(index))
        self.draft.change("change the turn order", lambda d: terms.set_order(d, order))
