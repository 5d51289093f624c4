"""What the guide says and points at. It is read from the game, and so follows any play."""

from typing import NamedTuple

from desktop.board.picture import Counter
from desktop.controller.phases import in_the_shop
from desktop.table import GameTable
from rules.engine import turn
from rules.engine.combat import forces
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, PLACE

EDITION = "classic"
HOME, TARGET = "karelia", "ukraine"
STEPS = ("Buy units", "Plan an attack", "Fight", "Regroup", "Place units")
MAIN = "*"  # stands for the name of the panel's main button


class Lesson(NamedTuple):
    step: int
    text: str
    control: str = ""  # how the name of one in the side panel starts
    space: str = ""
    counter: Counter | None = None


def lesson(table: GameTable) -> Lesson:
    pos = table.session.pos
    if pos.state.decision or pos.state.phase == COMBAT:
        return _fighting(table)
    teachers = {COMBAT_MOVE: _attacking, NONCOMBAT_MOVE: _regrouping, PLACE: _placing}
    return teachers.get(pos.state.phase, _buying)(table)


def _buying(table: GameTable) -> Lesson:
    pos = in_the_shop(table.session.pos)
    cash = pos.cash(pos.state.turn[0])
    if not pos.state.bought:
        text = (
            f"You play the U.S.S.R., with {cash} IPCs to spend. Infantry is cheap and defends "
            "well: click a number in the ring to buy that many."
        )
        return Lesson(0, text, "Buy infantry")
    left = f"The {cash} IPCs that are left buy more, or keep. " if cash else ""
    return Lesson(0, f"{left}What you buy arrives at the end of your turn. Now go on.", MAIN)


def _ready(table: GameTable, space: str, kind: str) -> Counter | None:
    return next((c for c in table.hand.movable(space) if c.silhouette == kind), None)


def _attacking(table: GameTable) -> Lesson:
    pos, lights = table.session.pos, table.view.lights
    fights = forces.planned(pos)
    if table.hand:
        hostile = [space for space, light in lights.items() if light == "attack"]
        if not hostile:
            return Lesson(1, "These can't reach the enemy. Press Escape, and pick others.")
        space = next(s for s in (*(f.space for f in fights), TARGET, *hostile) if s in hostile)
        text = f"The lit spaces are in reach. Send the units to {pos.name(space)} to attack it."
        return Lesson(1, text.replace("..", "."), space=space)
    if left := turn.unfinished(pos):
        return Lesson(1, f"{left[0].text} Finish that move, or take it back.", "Undo")
    if not fights and (counter := _ready(table, HOME, "infantry")):
        text = "A counter with a gold number can move. Click this infantry, or start to drag it."
        return Lesson(1, text, counter=counter)
    just_begun = [f.space for f in fights] == [TARGET] and len(table.session.game.orders()) == 1
    if just_begun and (counter := _ready(table, "caucasus", "infantry")):
        text = "Your attack is listed in the panel. More units win more surely: send these too."
        return Lesson(1, text, counter=counter)
    text = "Add any units you like: armor and planes hit hardest. Undo takes a move back. "
    return Lesson(1, text + "When you are ready, go on.", MAIN)


def _fighting(table: GameTable) -> Lesson:
    pos = table.session.pos
    if decision := pos.state.decision:
        usual = next(o for o in decision.options if o.id == decision.default.option)
        text = "Each unit rolls a die, and hits on its value or less. "
        if decision.units:
            text += "The owner picks its losses: the cheapest are picked already."
        else:
            text += "After each round the attacker may fight on, or retreat."
        return Lesson(2, text, usual.label)
    if forces.pending(pos):
        text = "The panel shows both sides. Fight round by round to see every die, or to the end."
        return Lesson(2, text, "Fight round by round")
    text = "The fighting is over. A territory is yours if your troops are the last in it. Go on."
    return Lesson(2, text, MAIN)


def _regrouping(table: GameTable) -> Lesson:
    pos = table.session.pos
    if table.hand:
        return Lesson(3, "Send them to any lit space.")
    for notice in (*turn.unfinished(pos), *turn.warnings(pos)):
        for counter in table.hand.movable(notice.space) if notice.space else ():
            if set(counter.units) & set(notice.units):
                text = "Planes must land where you began the turn in control. Fly this one home."
                return Lesson(3, text, counter=counter)
    text = "Units that took no part may now move through friendly land. Move some up, or go on."
    return Lesson(3, text, MAIN)


def _placing(table: GameTable) -> Lesson:
    pos = table.session.pos
    if sites := list(table.view.lights):
        text = f"New units enter at your factories. Click {pos.name(sites[0])}, or any lit space."
        return Lesson(4, text, space=sites[0])
    return Lesson(4, "End your turn, and your territories pay their income.", MAIN)
