"""The odds of the attacks on the board: the one in hand, those planned, and the one under way."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.controller.session import Session
from desktop.odds.cards import AttackCard, OddsLine, PanelChip
from desktop.odds.choices import Folds, tactics_parts
from desktop.odds.faces import attack_face
from desktop.odds.forecasts import Forecast, Forecasts
from desktop.odds.layer import Chip, Layer
from desktop.odds.wording import headline, lacking
from desktop.panels.focus import announce
from desktop.panels.widgets import Part, label, note
from rules.engine.actions import Fight, Move
from rules.engine.combat import forces
from rules.engine.combat.opposition import left_in_peace
from rules.engine.combat.retreats import RETREAT
from rules.engine.movement.plans import Plan
from rules.engine.position import Position
from rules.engine.state import COMBAT, COMBAT_MOVE, Unit
from rules.odds import Attack, Tactics

Site = tuple[str, str | None]  # a space, and the mission there


def going(pos: Position, site: Site) -> list[Unit]:
    """The attackers of every force that shares the turn."""
    fights = (Fight(site[0], power, site[1]) for power in pos.state.turn)
    found = (forces.attackers(pos, f) + forces.waiting_to_land(pos, f) for f in fights)
    return list(dict.fromkeys(unit for units in found for unit in units))


def _sites(pos: Position) -> list[Site]:
    """With the coasts that nobody defends but a fleet, and the battle under way."""
    if pos.state.phase not in (COMBAT_MOVE, COMBAT) or pos.state.victory:
        return []
    found = [(f.space, f.mission) for f in (*forces.planned(pos), pos.state.battle) if f]
    landing = (unit for unit in pos.active_units() if unit.landing)
    found += [(u.landing or "", None) for u in landing if (u.space, None) in found]
    return list(dict.fromkeys(found))


def _starts_a_fight(pos: Position, move: Move, target: str) -> bool:
    unit, *_ = units = pos.find(move.units)
    if pos.kind(unit).domain != "land":
        return pos.contested(unit.owner, target) and not left_in_peace(pos, units, target)
    shore = [space for space in move.path[-2:-1] if pos.spaces[space].sea]
    return not pos.spaces[target].sea and any(
        pos.contested(unit.owner, space) for space in (target, *shore)
    )


class Attacks(QObject):
    previewed = Signal(object)  # the forecast of the move in hand, or None

    def __init__(
        self, session: Session, forecasts: Forecasts, layer: Layer, redraw: Callable[[], None]
    ) -> None:
        super().__init__(layer.view)
        self._session, self._forecasts, self._layer = session, forecasts, layer
        self._redraw, self._folds = redraw, Folds(redraw)
        self._planned: dict[Site, Forecast] = {}
        self._live: Forecast | None = None
        self._aimed: Plan | None = None
        self.chosen: Site | None = None  # whose detail is on show

    def _question(self, site: Site) -> Attack:
        (space, mission), pos, plans = site, self._session.pos, self._session.tactics
        at_sea = {zone: plans[zone] for zone in pos.spaces[space].borders if zone in plans}
        return Attack(space, mission=mission, tactics=plans.get(space, Tactics()), at_sea=at_sea)

    def follow_game(self, shown: bool) -> None:
        sites = _sites(self._session.pos)
        plans = self._session.tactics.items()
        self._session.tactics = {space: each for space, each in plans if (space, None) in sites}
        orders = list(self._session.game.orders().values())
        moves = (move for entry in orders[::-1] for move in entry.actions if isinstance(move, Move))
        latest = ((move.path[-1], move.mission) for move in moves)
        self.chosen = next((site for site in (*latest, *sites) if site in sites), None)
        self.aim(None, "")
        self._layer.clear("attack")
        self._ask(sites if shown else [])

    def _ask(self, sites: list[Site]) -> None:
        found = self._forecasts.want("planned", [self._question(site) for site in sites])
        self._planned = dict(zip(sites, found, strict=True))
        for site, forecast in self._planned.items():
            forecast.changed.connect(partial(self._show_planned, site))
            self._show_planned(site)

    def _show_planned(self, site: Site) -> None:
        if forecast := self._planned.get(site):
            brief = attack_face(forecast, brief=True) if forecast.without else None
            chip = None if forecast.problem else Chip(site[0], attack_face(forecast), brief)
            self._layer.put(f"attack {site[0]} {site[1] or ''}".strip(), chip)

    def aim(self, plan: Plan | None, target: str) -> None:
        """The move that a drop would make now."""
        if plan is self._aimed:
            return
        pos, self._aimed, questions = self._session.pos, plan, []
        if plan and pos.attacking:
            missions = (move.mission for move in plan.moves if plan.mission and not plan.passage)
            mission = next(filter(None, missions), None)
            if mission or any(_starts_a_fight(pos, move, target) for move in plan.moves):
                questions = [replace(self._question((target, mission)), moves=tuple(plan.moves))]
        if self._live:
            self._live.changed.disconnect(self._show_live)
        self._live = next(iter(self._forecasts.want("live", questions)), None)
        self._layer.put(Layer.LIVE, None)
        self.previewed.emit(self._live)
        if self._live:
            self._live.changed.connect(self._show_live)
            self._show_live()

    def _show_live(self) -> None:
        if (live := self._live) and isinstance(live.question, Attack):
            chip = None if live.problem else Chip(live.question.space, attack_face(live))
            self._layer.put(Layer.LIVE, chip)
            if live.odds and not live.job:
                announce(self._layer.view, str(headline(live)))

    # For the side panel.

    def forecast(self, fight: Fight) -> Forecast | None:
        return self._planned.get((fight.space, fight.mission))

    def chip(self, fight: Fight) -> list[Part]:
        return [PanelChip(forecast)] if (forecast := self.forecast(fight)) else []

    def renew_chip(self, card: QWidget, fight: Fight) -> None:
        for chip in card.findChildren(PanelChip):
            if chip.forecast is not self.forecast(fight):
                chip.follow(self.forecast(fight))

    def detail(self, fight: Fight | None) -> list[Part]:
        """Of a fight, or under its own name of the chosen attack."""
        pos, site = self._session.pos, (fight.space, fight.mission) if fight else self.chosen
        if not site or site not in self._planned:
            return []
        fight_there = Fight(site[0], pos.state.turn[0], site[1])
        attackers, defenders = going(pos, site), forces.defenders(pos, fight_there)
        defender = next((unit.owner for unit in defenders), "")
        card = AttackCard(self._planned[site], defender)
        card.preview(self._live)
        self.previewed.connect(card.preview)
        parts: list[Part] = [card]
        if not fight:
            title = forces.title(pos, Fight(site[0], None, site[1]))
            parts.insert(0, label(title, 16, theme.TEXT, 600))
        if site[1]:
            return parts
        tactics = self._question(site).tactics
        ours = next((unit.owner for unit in attackers), ""), [unit.kind for unit in attackers]
        sides = ours, (defender, ())  # the battle follows these, and the defender's are its own
        choose = partial(self._choose, site)
        choices = partial(tactics_parts, pos, tactics, sides, len(attackers), choose)
        return parts + self._folds.fold("Losses and retreat", choices, tactics != Tactics())

    def _choose(self, site: Site, tactics: Tactics) -> None:
        self._session.tactics[site[0]] = tactics
        if tactics == Tactics():
            del self._session.tactics[site[0]]
        self._ask(list(self._planned))
        self._redraw()

    def in_battle(self) -> list[Part]:
        state = self._session.pos.state
        if not (state.battle and (forecast := self._planned.get((state.battle.space, None)))):
            return []
        asked = state.steps[0].name if state.steps else ""
        planned = state.battle.space in self._session.tactics
        supposing = "as planned" if planned else "from here"
        if asked == RETREAT:
            due = self._session.planned_answers()[1]
            supposing = "in one more round" if due else "if you fight on"
        if state.battle.mission:
            return []
        pos, attacker, whose = self._session.pos, state.battle.attacker, ""
        if state.decision and pos.side(state.decision.powers[0]) != pos.side(attacker):
            # On the odds' own line: a big battle leaves no room for another.
            whose, supposing = f"{pos.board.powers[attacker].adjective} chance", ""
        lead = [note(f"The odds {lacking(forecast.without)}:")] if forecast.without else []
        return [*lead, OddsLine(forecast, supposing, whose)]
