"""The research, purchase and placing phases."""

from collections import Counter

from rules.computer.draft import Draft
from rules.computer.levels import Level
from rules.computer.orders import planned
from rules.computer.shop import RICH, Shop
from rules.engine import placement, turn
from rules.engine.actions import Buy, Place, Research, Use
from rules.engine.purchase import purses, till, waiting
from rules.engine.research import DIE_PRICE, undiscovered


def experiment(draft: Draft, power: str, level: Level) -> None:
    """A die is a fair bet only for a power that is rich, or has cash that it can't spend."""
    pos = draft.pos
    income, cash = turn.income(pos, power), pos.cash(power)
    flush = cash >= DIE_PRICE and (income >= RICH or cash >= income + 2 * DIE_PRICE)
    if flush and power not in pos.state.researched and undiscovered(pos, power):
        shop = Shop(pos, power, level)
        shop.fill()
        dice = max(shop.cash - 2 * DIE_PRICE, 0) // DIE_PRICE + (income >= RICH)
        if dice and not shop.alarmed:
            draft.do(Research(min(dice, 4), power))


def buy(draft: Draft, power: str, level: Level) -> None:
    _spend(draft, power, level)
    for switch in [purse.switch for purse in purses(draft.pos, power) if purse.cash > 0]:
        if switch and draft.do(Use(switch.id, switch.space, switch.detail)):
            _spend(draft, power, level)


def _spend(draft: Draft, power: str, level: Level) -> None:
    if till(draft.pos, power).cash > 0 and draft.pos.has_capital(power):
        basket = Shop(draft.pos, power, level).fill()
        if basket and not draft.do(Buy(dict(basket), power)):
            for kind in basket.elements():  # a rule limits something: buy what it allows
                draft.do(Buy({kind: 1}, power))


def place(draft: Draft, power: str, level: Level) -> None:
    if not waiting(draft.pos, power):
        return
    sites: dict[str, Counter[str]] = {}
    for kind in waiting(draft.pos, power):
        if draft.pos.rules.kinds[kind].factory:
            shop = Shop(draft.pos, power, level)
            if site := shop.factory_site(shop.survey.gear(power, kind)):
                sites.setdefault(site, Counter())[kind] = 1
    for mover in planned(draft.pos, power, level, set()).movers:
        sites.setdefault(mover.choice.path[0], Counter())[mover.gear.id] += mover.recruits
    for site, units in sites.items():
        draft.do(Place(site, dict(units), power))
    for kind in list(waiting(draft.pos, power).elements()):
        found = placement.sites_for(draft.pos, power, kind)
        found.sort(key=draft.pos.worth, reverse=True)
        any(draft.do(Place(site, {kind: 1}, power)) for site in found)
