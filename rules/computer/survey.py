"""The position as one power sees it: who stands where, and what each territory is worth."""

from collections import Counter
from collections.abc import Set
from functools import cached_property, lru_cache

from msgspec.structs import replace

from rules.computer.gear import Gear, Stack, gear_of
from rules.computer.levels import Level
from rules.editions.classic.canals import Canals
from rules.editions.classic.technologies import TechnologyRule
from rules.engine import turn
from rules.engine.dice import SIDES
from rules.engine.hooks import Rule
from rules.engine.movement.travel import Ways, open_borders
from rules.engine.position import Position, remembered
from rules.engine.ruleset import RuleSet
from rules.engine.state import NONCOMBAT_MOVE, Unit

PRIZE = 40.0
NEAR_VICTORY = 16  # IPCs of production short of a goal
OVERWHELMING = 4.5  # times the enemy's production
LAVISH = 0.3
NEAR_DEFEAT = 28
LAST_CHANCE = 30.0  # the game is lost unless land is won back in this turn

_UNIT_HOOKS = (Rule.hits_on, Rule.dice, Rule.movement, Rule.loads, Rule.hit_points, Rule.pairs)


@lru_cache(maxsize=16)
def _flights(rules: RuleSet, closed: frozenset[str]) -> dict[str, dict[str, int]]:
    return {}


@lru_cache(maxsize=16)
def _lasting_gears(rules: RuleSet, known: object) -> dict[tuple[str, str], Gear]:
    return {}


@remembered
def _gears(pos: Position) -> dict[tuple[str, str], Gear]:
    """Kept for other positions only if nothing but a printed technology can change a unit."""
    changers = (rule for hook in _UNIT_HOOKS for rule in pos.rules.answering[hook])
    if all(type(rule).__module__ == TechnologyRule.__module__ for rule in changers):
        return _lasting_gears(pos.rules, tuple(pos.state.technologies.items()))
    return {}


@lru_cache(maxsize=4)
def _lanes(rules: RuleSet) -> dict[tuple[str | None, ...], Ways]:
    return {}


def _canals(rules: RuleSet) -> tuple[Rule, ...]:
    return tuple(rule for rule in rules.printed if isinstance(rule, Canals))


@lru_cache(maxsize=4)
def neighbours(rules: RuleSet) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """For each space the territories beside it, and then the zones."""
    spaces = rules.board.spaces
    return (
        {id: [to for to in s.borders if not spaces[to].sea] for id, s in spaces.items()},
        {id: [to for to in s.borders if spaces[to].sea] for id, s in spaces.items()},
    )


class Survey:
    def __init__(self, pos: Position, power: str, level: Level) -> None:
        self.pos, self.power, self.level = pos, power, level
        self.friends, self.foes = pos.allies(power), pos.enemies(power)
        self.feared: Set[str] = {p for p in self.foes if not pos.board.powers[p].sits_out}
        self.owners, self.spaces = pos.state.owners, pos.spaces
        self.lands, self.zones = neighbours(pos.rules)
        self.neutrals = frozenset(
            id for id, space in self.spaces.items() if not space.sea and id not in self.owners
        )
        self._flights = _flights(pos.rules, self.neutrals)
        self._gears = _gears(pos)
        self.ours: dict[str, Stack] = {}  # the side's, with cargo
        self.theirs: dict[str, Stack] = {}
        self.factories: set[str] = set()
        self.flak: dict[str, float] = {}  # the chance that the gun there downs a plane
        for space, units in pos.state.units.items():
            for (owner, id), count in Counter([(u.owner, u.kind) for u in units]).items():
                gear = self.gear(owner, id)
                if gear.kind.factory:
                    self.factories.add(space)
                elif gear.kind.gun:
                    if not self.spaces[space].sea:
                        self.flak[space] = pos.hits_on(gear.sample, "anti-aircraft") / SIDES
                elif owner in self.friends:
                    self.ours.setdefault(space, []).append((gear, count))
                elif owner in self.foes:
                    self.theirs.setdefault(space, []).append((gear, count))
        self.capitals = {facts.capital: id for id, facts in pos.board.powers.items()}
        for rule in pos.rules.answering[Rule.decisive]:
            printed = ((at, self.spaces[at].owner) for at in rule.decisive(pos))
            self.capitals |= {at: p for at, p in printed if p and at not in self.capitals}
        self._stakes: dict[str, float] = {}
        self.blinkered = pos.attacking and not level.foresight  # it weighs nothing but attacks

    def gear(self, owner: str, id: str) -> Gear:
        if not (gear := self._gears.get((owner, id))):
            gear = self._gears[owner, id] = gear_of(self.pos, owner, id)
        return gear

    @cached_property
    def _landing(self) -> Position:
        return Position(self.pos.rules, replace(self.pos.state, phase=NONCOMBAT_MOVE))

    def cautioned(self, unit: Unit, space: str) -> bool:
        """Whether a person would be warned against ending a move there. Planes end theirs last."""
        if not (rules := self.pos.rules.answering[Rule.caution]):
            return False
        pos = self._landing if self.pos.kind(unit).domain == "air" else self.pos
        return any(rule.caution(pos, unit, space) for rule in rules)

    def flights(self, start: str) -> dict[str, int]:
        """How far it is to fly to each space, round the neutrals. Nearest first."""
        if not (found := self._flights.get(start)):
            found, queue = {start: 0}, [start]
            for origin in queue:  # grows as it is read
                for space in self.spaces[origin].borders:
                    if space not in found and space not in self.neutrals:
                        found[space] = found[origin] + 1
                        queue.append(space)
            self._flights[start] = found
        return found

    def sea_lanes(self, power: str) -> Ways:
        """The steps open to a power's ships. One kind stands for all."""
        pos = self.pos
        ships = (id for id, kind in pos.rules.kinds.items() if kind.domain == "sea")
        if pos.rules.answering[Rule.closed_border] == _canals(pos.rules) and not pos.board.links:
            # Canals go by who held their banks as the turn began, so most turns share an answer.
            banks = (bank for canal in pos.board.canals.values() for bank in canal.controlled_by)
            key = (power, *map(pos.state.held.get, banks))
            if key not in (lanes := _lanes(pos.rules)):
                lanes[key] = open_borders(pos, power, next(ships))
            return lanes[key]
        return open_borders(pos, power, next(ships))

    def hostile(self, space: str) -> bool:
        """Whether going there is an attack."""
        return space in self._hostile

    @cached_property
    def _hostile(self) -> set[str]:
        held = {at for at, owner in self.pos.land().items() if owner in self.foes}
        return held | {at for at in self.theirs.keys() - held if self.pos.contested(self.power, at)}

    def defenders(self, space: str) -> Stack:
        stack = self.theirs.get(space, []) if self.hostile(space) else []
        return [e for e in stack if e[0].domain != "land"] if self.spaces[space].sea else stack

    @cached_property
    def urgency(self) -> float:
        """Land counts for more as either side nears a victory by production."""
        order, urgency = turn.turns(self.pos), 1.0
        now = next((i for i, powers in enumerate(order) if self.power in powers), len(order))
        last_word = not any(self.foes.intersection(powers) for powers in order[now:])
        for gauge in turn.gauges(self.pos):
            if gauge.unit == "income":
                gap, ours = gauge.goal - sum(gauge.shares.values()), self.power in gauge.shares
                near = NEAR_VICTORY if ours else NEAR_DEFEAT
                urgency = max(urgency, 1 + 2 * (1 - max(gap, 0) / near))
                if gap <= 0 and last_word and not ours:
                    return LAST_CHANCE
        return urgency

    @cached_property
    def pressing(self) -> bool:
        """Whether the war is won but for the enemy's last strongholds."""
        pos = self.pos
        left = sum(map(pos.production, self.foes))
        first = sum(turn.starting_production(pos, power) for power in self.foes)
        return 2 * left < first and OVERWHELMING * left < sum(map(pos.production, self.friends))

    @cached_property
    def thrift(self) -> float:
        """What own losses count for."""
        return LAVISH if self.pressing else 1.0

    @cached_property
    def prizes(self) -> dict[str, float]:
        """What the territories that a goal counts are worth besides: more as it comes near."""
        prizes: dict[str, float] = {}
        for gauge in turn.gauges(self.pos):
            short = max(gauge.goal - sum(gauge.shares.values()), 1)
            prizes |= {at: prizes.get(at, 0) + PRIZE / min(short, 4) for at in gauge.spaces}
        return prizes

    def convoy(self, zone: str) -> float:
        """The income that the sides would gain and lose if the power took this zone's convoy."""
        pos = self.pos
        if not (pos.attacking and self.owners.get(zone) in self.foes):
            return 0.0
        if zone not in self._stakes:
            first = self.spaces[zone].owner
            holder = first if first and first in self.friends else self.power
            taken = Position(pos.rules, replace(pos.state, owners=self.owners | {zone: holder}))
            changes = ((p, turn.income(taken, p) - turn.income(pos, p)) for p in pos.board.powers)
            self._stakes[zone] = 0.4 + sum(n if p in self.friends else -n for p, n in changes)
        return self._stakes[zone]

    def raids(self, gear: Gear, zone: str) -> bool:
        """Whether such a ship of ours takes the convoy by sailing into its empty zone."""
        if gear.owner != self.power or gear.domain != "sea" or not self.convoy(zone):
            return False
        ship = replace(gear.sample, space=zone, route=(zone, zone))
        rules = self.pos.rules.answering[Rule.combat_purpose]
        return any(rule.combat_purpose(self.pos, ship) for rule in rules)

    def stake(self, space: str) -> float:
        """What holding a territory is worth to the side."""
        if (stake := self._stakes.get(space)) is None:
            worth = self.pos.worth(space)
            stake = 0.4 + self.prizes.get(space, 0) + worth * self.level.hold * self.urgency
            if space in self.factories:
                stake += self.level.works * (1.5 + worth)
            if space in self.flak:
                stake += 3
            if seat := self.capitals.get(space):
                stake += self.level.capital * (6 if self.pressing else 1)
                stake += self.pos.cash(seat) + 2 * self.pos.production(seat)
            self._stakes[space] = stake
        return stake
