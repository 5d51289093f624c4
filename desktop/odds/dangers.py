"""The threat overlay: what the enemy could bring against each space of the power on turn."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.picture import Counter
from desktop.controller.counters import sample_counter
from desktop.controller.session import Session
from desktop.controller.signs import beyond_odds
from desktop.controller.worker import Worker
from desktop.odds.faces import chip_pixmap, threat_face
from desktop.odds.layer import Chip, Layer
from desktop.odds.wording import lacking, margin, percent
from desktop.odds.work import dangers
from desktop.panels.page import Clickable
from desktop.panels.strips import counter_strip
from desktop.panels.widgets import (
    Button,
    Part,
    box,
    column,
    heading,
    label,
    note,
    picture,
    pixel_ratio,
    row,
)
from rules.engine.position import Position
from rules.engine.words import counted, tally
from rules.odds import Force, Threat


def _counters(pos: Position, threat: Threat, force: Force) -> tuple[Counter, ...]:
    kinds = (kind for kind in pos.rules.kinds if kind in force)
    return tuple(sample_counter(pos, threat.power, kind, force[kind]) for kind in kinds)


class Dangers(QObject):
    found = Signal(object)

    def __init__(self, session: Session, worker: Worker, layer: Layer) -> None:
        super().__init__(layer.view)
        self.session, self._worker, self.layer = session, worker, layer
        self.threats: dict[str, Threat] = {}
        self._job = 0
        self.status = label("", 14, weight=500, wrap=False)
        self._line = row(self.status)
        self._legend = box(self._line, "news", 10, 4)
        self._legend.setParent(layer.view)
        self._legend.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def follow_game(self, shown: bool) -> None:
        self._worker.cancel(self._job)
        self.layer.clear("threat")
        self.threats = {}
        self._legend.setVisible(shown)
        if shown and self.session.pos.state.battle:
            self._say("Threats are shown again after this battle")
        elif shown:
            self._say("Looking for threats…")
            game = self.session.game
            self._job = self._worker.start(dangers, game, each=self._take, done=self._end)

    def _say(self, text: str) -> None:
        self.status.setText(text)
        self._line.activate()
        self._legend.adjustSize()
        below = self.layer.view.findChild(Button, options=Qt.FindChildOption.FindDirectChildrenOnly)
        self._legend.move(10, 10 + (below.height() + 6 if below and below.isVisible() else 0))

    def _take(self, threat: Threat | None) -> None:
        if threat:
            self.threats[threat.space] = threat
            pos = self.session.pos
            force = _counters(pos, threat, threat.units) + _counters(pos, threat, threat.support)
            chip = Chip(threat.space, threat_face(threat), threat_face(threat, brief=True), force)
            self.layer.put(f"threat {threat.space}", chip)
            self.found.emit(threat)

    def _end(self, problem: str) -> None:
        spaces = counted(len(self.threats), "space")
        some = f"{spaces} under threat next turn: point at one to see the attackers"
        self._say(problem or (some if self.threats else "Nothing can be attacked next turn"))


class ThreatList(QWidget):
    """The gravest first."""

    def __init__(self, source: Dangers) -> None:
        super().__init__()
        self._source, self._listed = source, dict[str, tuple[float, QWidget]]()
        self._rows = column(6, heading("Threats next turn"), gap=5)
        self.setLayout(self._rows)
        for threat in source.threats.values():
            self._add(threat)
        source.found.connect(self._add)

    def _add(self, threat: Threat) -> None:
        pos, chance = self._source.session.pos, threat.odds.capture
        name, enemy = pos.name(threat.space), pos.power_name(threat.power)
        chip = picture(chip_pixmap(threat_face(threat), theme.px(21), pixel_ratio()))
        lines: list[Part] = [row(label(name, 15, weight=600), chip, grow=0)]
        lines.append(counter_strip(_counters(pos, threat, threat.units)))
        words = f"Threat to {name}: {percent(chance)}{margin(threat.odds)}, from {enemy} with "
        words += tally(pos, threat.units)
        if threat.support:
            ships = counter_strip(_counters(pos, threat, threat.support))
            lines.append(row(note("at sea", wrap=False), ships))
            words += f", and at sea {tally(pos, threat.support)}"
        left_out = beyond_odds(pos, threat.power, threat.units)
        if left_out and not pos.spaces[threat.space].sea:
            lines.append(label(f"The odds are {lacking(left_out[0])}.", 14, theme.GOLD))
            words += f", {lacking(left_out[0])}"
        reveal = partial(self._source.layer.view.reveal, [threat.space])
        if threat.space in self._listed:  # a sharper figure
            _, rough = self._listed.pop(threat.space)
            self._rows.removeWidget(rough)
            rough.hide()
            rough.deleteLater()
        place = sum(other >= chance for other, _ in self._listed.values())
        entry = Clickable(column(*lines, gap=3), words, reveal)
        self._listed[threat.space] = chance, entry
        self._rows.insertWidget(2 + place, entry)
