"""How hard a computer player thinks, and what it makes of risk and ground."""

from msgspec import Struct


class Level(Struct, frozen=True, kw_only=True):
    """Effort is counted in passes, never in seconds, so a game repeats from its seed."""

    id: str
    name: str
    description: str
    passes: int  # over every space worth gathering at or leaving
    tries: int  # the most spaces looked at in one pass
    looks: int  # at the enemy's threats: each after the first allows for the planned attacks
    trials: int  # of each choice that a house rule offers
    settling: int = 3  # the most times that each unit is asked again after others have moved
    ports: int = 99  # the most that a transport chooses among
    airfields: int = 9  # and a plane
    foresight: bool = True  # whether attacks are weighed with the moves that will follow them
    # Judgement, fitted by playing it against itself. Figures are in IPCs unless they are shares.
    hold: float = 2.7  # rounds of income that keeping a territory is worth
    fear: float = 0.32  # the share of the enemy's best attack on a space that is expected
    easy_prey: float = 0.7  # that share, for an attack that would cost the enemy nothing
    picket: float = 0.6  # the share of a territory's stake at risk once it has a defender
    haste: float = 0.15  # the share of a unit's price lost for each turn from the front
    lure: float = 1.2  # the pull of weakly held land, for each IPC of it
    offence: float = 0.39  # the weight of attack against defence in buying
    doubt: float = 0.3  # the share of the stake at risk from an attack that would not pay
    second_wave: float = 0.32  # the share of a weaker enemy's force that counts: it attacks alone
    works: float = 4.0  # what a factory adds to a stake, for each unit that it builds
    capital: float = 70.0  # besides the cash in it and two rounds of its power's income
    aside: float = 0.22  # turns that land counts as further off, for each space from the main aim
    planes: float = 1.4  # what a plane's strength counts for: it fights on every front
    shipping: float = 0.95  # the share of an overseas income that transports are bought for
    factory_income: float = 24.0  # beyond what its factories spend, before it builds another
    caution: float = 0.36  # how much it dislikes an attack that could go either way
    sea_fear: float = 0.42
    margin: float = 0.8  # the enemy's strength is taken as this much of what it is


# Thinking less hardly weakens it, so the lower levels also judge as less practised players do.
QUICK = Level(
    id="quick",
    name="Quick",
    description="Attacks boldly, makes light of danger and is slow to bring up reserves.",
    passes=1,
    tries=3,
    looks=1,
    trials=2,
    settling=1,
    ports=2,
    airfields=4,
    foresight=False,
    aside=0,
    second_wave=0,
    margin=0.4,
    offence=0.7,
    shipping=0.55,
    caution=0,
    haste=0.06,
)
STEADY = Level(
    id="steady",
    name="Steady",
    description="Weighs its main attacks and dangers, but makes no common plan with its allies.",
    passes=1,
    tries=4,
    looks=1,
    trials=4,
    aside=0,
    second_wave=0,
    margin=0.6,
    offence=0.55,
    shipping=0.7,
)
STRONG = Level(
    id="strong",
    name="Strong",
    description="Weighs its whole turn again and again, with the enemy's replies.",
    passes=3,
    tries=60,
    looks=2,
    trials=8,
)
LEVELS = {level.id: level for level in (QUICK, STEADY, STRONG)}
