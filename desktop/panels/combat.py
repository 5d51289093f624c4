"""The combat phase's page: the battle in view, the others, and ways to fight them."""

from collections.abc import Callable
from functools import partial

from desktop import theme
from desktop.board.tools.choosing import Spot, Spots
from desktop.controller.reports import Report, battle_reports
from desktop.panels.battle import battle_parts, forecast, gun_warning, story
from desktop.panels.decision import DecisionCard
from desktop.panels.desk import Desk, done_button, offer_buttons, rule_note
from desktop.panels.moves import fight_card, fight_notes
from desktop.panels.page import Clickable, Page, section
from desktop.panels.raid import flak, is_raid, raid_parts
from desktop.panels.strips import dice_strip, squad_strip
from desktop.panels.widgets import Button, Part, column, icon, label, note, row
from rules.engine import turn
from rules.engine.actions import Fight, Use
from rules.engine.combat import forces
from rules.engine.events import Squad
from rules.engine.hooks import Offer
from rules.engine.position import Position
from rules.engine.state import COMBAT
from rules.engine.words import counted

FEW_OPTIONS = 8  # a longer list needs the whole panel

AS_PLANNED = "each side losing its cheapest units, unless you have set your losses and retreat."


def _topic(pos: Position) -> str:
    """What an open question is about: the rule that asks it, less its clause."""
    rule = pos.rules.by_id.get(pos.state.decision.rule) if pos.state.decision else None
    return rule.title.partition(" (")[0] if rule and rule.title else "A decision"


class CombatPages:
    """Remembers what the player is looking at: a battle to come, or one that is over."""

    def __init__(self, desk: Desk, redraw: Callable[[], None]) -> None:
        self._desk, self._redraw = desk, redraw
        self._chosen: Fight | int | None = None  # a number is a place among the reports
        self._fought = 0
        self.space: str | None = None
        self.card: DecisionCard | None = None

    def follow_game(self) -> None:
        """Show what has just been fought, or all of the results if several were."""
        fought = len(battle_reports(self._desk.session.game))
        several = fought > self._fought + 1
        self._chosen, self._fought = (fought - 1 if fought and not several else None), fought

    def _look_at(self, chosen: Fight | int | None) -> None:
        self._chosen = chosen
        self._redraw()

    def spots(self) -> Spots:
        pos = self._desk.session.pos
        spots: dict[str, list[Spot]] = {}
        for fight in forces.pending(pos):
            spots.setdefault(
                fight.space, [(forces.title(pos, fight), partial(self._look_at, fight))]
            )
        for offer in self.aimed():
            take = partial(self._desk.session.do, Use(offer.id, offer.space, offer.detail))
            spots.setdefault(offer.space or "", []).append((offer.label, take))
        return spots

    def aimed(self) -> list[Offer]:
        """Shots, such as rockets, that can be fired at a space now."""
        return [
            offer for offer in turn.offers(self._desk.session.pos) if offer.space and offer.first
        ]

    def page(self) -> Page:
        session = self._desk.session
        reports, to_come = battle_reports(session.game), forces.pending(session.pos)
        chosen = to_come[0] if self._chosen is None and to_come else self._chosen
        self.space = None
        if session.pos.state.decision:
            return self._under_way(reports)
        if isinstance(chosen, Fight):
            page = self._before(chosen)
        elif chosen is not None:
            page = self._after(reports[chosen], to_come)
        else:
            page = Page("Combat", "The day's fighting" if reports else "No battles")
            page.primary = done_button(self._desk)
        # Below a battle and its odds they would be out of sight.
        at = 0 if isinstance(chosen, Fight) else len(page.body)
        if offers := offer_buttons(self._desk):
            page.body[at:at] = section("You may first" if to_come else "You may still", offers)
        others = [f for f in to_come if f != chosen]
        cards = [fight_card(self._desk, f, [], partial(self._look_at, f)) for f in others]
        results = [self._result(r, i) for i, r in enumerate(reports) if i != chosen]
        rest = section("Still to fight", cards) + section("Results", results)
        if isinstance(chosen, int):
            dice = self._story(reports[chosen])
            rest = rest + dice if reports[chosen].rounds[1:] else dice + rest
        page.body += rest
        return page

    def _result(self, report: Report, index: int) -> Part:
        pos = self._desk.session.pos
        lines: list[Part] = [label(report.outcome, 14, weight=500)]
        if report.burst:
            lines = [label(report.title, 14, weight=600), dice_strip(report.dice, 18), *lines]
        elif lost := [Squad(*key, count) for key, count in report.squads("lost").items()]:
            lines.append(
                row(note("lost", wrap=False), squad_strip(pos, sorted(lost, key=lambda s: s.owner)))
            )
        won = not report.burst and pos.friendly(report.attacker, report.space)
        glyph = (
            icon("flag") if won else icon("raid" if is_raid(pos, report) else "battle", theme.MUTED)
        )
        parts = row(glyph, column(*lines, gap=2), grow=1)
        return Clickable(parts, report.outcome, partial(self._look_at, index))

    def _page_for(self, caption: str, report: Report) -> Page:
        self.space = report.space
        pos = self._desk.session.pos
        parts = raid_parts if is_raid(pos, report) else battle_parts
        return Page(caption, report.title, parts(pos, report))

    def _story(self, report: Report, latest: bool = True) -> list[Part]:
        """A raid's own parts tell all of it."""
        return [] if is_raid(self._desk.session.pos, report) else story(report, latest)

    def _before(self, fight: Fight) -> Page:
        session = self._desk.session
        pos = session.pos
        report = forecast(pos, fight)
        page = self._page_for(f"{session.who([report.attacker])} attacks", report)
        page.body[:0] = self._who_goes_first(fight)
        page.body += (flak if fight.mission else gun_warning)(pos, fight) + fight_notes(pos, fight)
        page.body += [4, *self._desk.odds.detail(fight)]
        if refusal := forces.must_wait(pos, fight):
            page.pinned.append(label(refusal.reason, 14, theme.GOLD))
            page.primary = Button("Go to the first", partial(self._look_at, None), "primary")
            return page
        finish = self._careful(partial(self._fight_on, fight), not fight.mission)
        page.primary = Button(
            "Fly the raid" if fight.mission else self._fight_name(fight.space), finish, "primary"
        )
        if not fight.mission:
            roll = self._careful(partial(session.do, fight), True)
            page.pinned.append(Button("Fight round by round", roll, "gold", "dice"))
        elif len({unit.kind for unit in forces.attackers(pos, fight)}) > 1:
            step = partial(session.do, fight)
            page.pinned.append(Button("Fly it and pick the losses", step, "gold", "dice"))
        page.pinned += self._fight_all(1)
        return page

    def _who_goes_first(self, fight: Fight) -> list[Part]:
        """In a joint assault each force has a battle of its own, and any may be the next."""
        pos = self._desk.session.pos
        waiting = forces.matching(pos, Fight(fight.space, None, fight.mission))
        if len(waiting) < 2:
            return []
        buttons: list[Part] = []
        for each in waiting:
            adjective = pos.board.powers[pos.on_turn(each.power)].adjective
            look = "gold" if each == fight else ""
            button = Button(adjective, partial(self._look_at, each), look)
            button.setAccessibleName(f"{adjective} force next")
            button.setMinimumWidth(1)
            buttons.append(button)
        return section("Joint assault: who goes next?", [row(*buttons, gap=6)])

    def _under_way(self, reports: list[Report]) -> Page:
        """The page behind a decision. It suits any phase in which guns have fired."""
        session = self._desk.session
        if not reports or reports[-1].outcome:
            self.space = next((step.space or None for step in session.pos.state.steps), None)
            results = [self._result(report, index) for index, report in enumerate(reports)]
            phase = turn.current_phase(session.pos).name
            title = session.pos.name(self.space) if self.space else _topic(session.pos)
            coming = forces.pending(session.pos) if session.pos.state.phase == COMBAT else []
            cards = [fight_card(self._desk, fight, []) for fight in coming]
            decision = session.pos.state.decision
            roomy = decision and len(decision.options) <= FEW_OPTIONS
            body = rule_note(session.pos, decision.rule, title) if decision and roomy else []
            return Page(
                phase, title, body + section("Results", results) + section("To come", cards)
            )
        report = reports[-1]
        number = len(report.rounds) - 1
        opening = "Over the target" if is_raid(session.pos, report) else "Opening fire"
        page = self._page_for(f"Battle round {number}" if number else opening, report)
        page.body += self._story(report, latest=report.burst or not number)
        if session.pos.state.battle:
            finish = Button(
                self._fight_name(report.space), partial(self._fight_on, None), glyph="battle"
            )
            finish.setToolTip(f"Fight on, {AS_PLANNED}")
            page.buttons = [finish, *self._fight_all(0)]
        return page

    def _after(self, report: Report, to_come: list[Fight]) -> Page:
        rounds = len(report.rounds) - 1
        page = self._page_for(f"Over in {counted(rounds, 'round')}" if rounds else "Result", report)
        if to_come:
            page.primary = Button("Next battle", partial(self._look_at, None), "primary")
            page.pinned += self._fight_all(1)
        else:
            page.primary = done_button(self._desk)
        return page

    def _fight_name(self, space: str) -> str:
        return "Fight as planned" if space in self._desk.session.tactics else "Fight to the end"

    def _fight_all(self, more_than: int) -> list[Button]:
        session = self._desk.session
        if len(forces.pending(session.pos)) <= more_than:
            return []
        fight = self._careful(partial(self._fight_on, None, every=True), True)
        button = Button("Fight all", fight, glyph="play")
        button.setToolTip(f"Fight every battle, {AS_PLANNED}")
        return [button]

    def _fight_on(self, fight: Fight | None, every: bool = False) -> None:
        """An open decision is answered as it stands on screen."""
        session = self._desk.session
        if session.pos.state.decision and self.card:
            session.fight_on(self.card.usual_answer(), every)
        else:
            session.fight_on(fight, every)

    def _careful(self, deed: Callable[[], object], opens_battle: bool) -> Callable[[], object]:
        """Ask before a battle makes an offer lapse."""
        lapsing = [f"{o.label}." for o in turn.offers(self._desk.session.pos) if o.first]
        if not (opens_battle and lapsing):
            return deed
        lines = ["Once a battle opens it is too late for this:", *lapsing]
        return partial(self._desk.sheets.confirm, "Fight now?", lines, "Fight anyway", deed)
