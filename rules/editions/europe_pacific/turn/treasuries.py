"""Collecting, owing and losing capitals (J13-J16, J22)."""

from msgspec.structs import replace

from rules.editions.europe_pacific.turn.places import ALLIES, AXIS, UK, USA, on_turn
from rules.engine import turn
from rules.engine.actions import Refused
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule
from rules.engine.hooks.gun import Bill
from rules.engine.position import Position
from rules.engine.state import PLACE
from rules.mechanisms.convoys import convoys, disrupted


class SharedIncome(Rule):
    id = "europe-pacific.shared-income-step"
    title = "One income step"
    description = (
        "Every power collects at the end of the Axis turn, and at no other time. The United "
        "Kingdom and the United States collect nothing in round 1 (J13). The Middle East is "
        "ordinary British land, for which any holder collects from the bank (J15)."
    )
    rulings = (
        "The charge for a closed Burma Road comes just before. Civil strife, the communists' "
        "count and the fleet reinforcement follow, in that order.",
    )
    priority = 10  # after whatever else ends the turn

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        late = (UK, USA) if pos.state.round == 1 else ()
        powers = [p for p, facts in pos.board.powers.items() if not facts.plays_with]
        due = [Step(turn.INCOME, p) for p in powers if p not in late and on_turn(pos, AXIS)]
        bare = map(turn.without_income, phases)
        return [replace(p, closing=(*p.closing, *due)) if p.id == PLACE else p for p in bare]


class AlliedDebt(Rule):
    id = "europe-pacific.allied-debt"
    title = "Allied debt"
    description = (
        "Raids, forfeits and charges can take an Allied treasury below zero. Later income pays "
        "the debt, and purchases need cash in hand (J14)."
    )
    rulings = ("An Axis treasury stops at 0.",)

    def may_owe(self, pos: Position, power: str) -> bool:
        return pos.side(power) == ALLIES

    def raid_bill(self, pos: Position, space: str, damage: int, bill: Bill) -> Bill:
        payer = pos.treasury(bill.payer)
        return Bill(payer, damage) if self.may_owe(pos, payer) else bill


class ConvoysCostUsa(Rule):
    id = "europe-pacific.convoys-cost-usa"
    title = "Lost convoys cost America"
    description = (
        "Each convoy centre that the Axis controls comes off the income of the United States, "
        "as well as off its owner's (J16)."
    )
    rulings = ("America's own centres are deducted once, and routes are not counted.",)

    def income(self, pos: Position, power: str, income: int) -> int:
        if power != USA:
            return income
        others = (z for z in convoys(pos) if pos.spaces[z].owner in pos.allies(USA) - {USA})
        return max(income - sum(pos.worth(zone) for zone in others if disrupted(pos, zone)), 0)


class NoCapitalLoss(Rule):
    id = "europe-pacific.no-capital-loss"
    title = "Capitals hold no cash"
    description = (
        "Taking a capital takes no cash. An Allied power collects and builds for as long as it "
        "controls any factory (J22)."
    )
    rulings = ("Each power is judged by its own factories, enabled or not.",)
    priority = 50

    def _ruined(self, pos: Position, power: str) -> bool:
        fixtures = (pos.kind(unit).factory for unit in pos.forces(power))
        return pos.side(power) == ALLIES and not any(fixtures)

    def needs_capital(self, pos: Position, power: str, needs: bool) -> bool:
        return False

    def income(self, pos: Position, power: str, income: int) -> int:
        return 0 if self._ruined(pos, power) else income

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        if self._ruined(pos, power):
            return Refused(f"{pos.power_name(power)} has no factory, and buys nothing.", self.id)
        return None
