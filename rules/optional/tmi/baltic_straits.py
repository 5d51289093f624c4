from rules.engine.hooks import Setting
from rules.engine.position import Position
from rules.mechanisms.straits import Gate


class BalticStraits(Gate):
    id = "tmi.baltic-straits"
    title = "Baltic straits"
    description = (
        "Ships enter or leave the Baltic only if their side holds both Finland-Norway and "
        "Western Europe. With the Kiel Canal, German ships need Western Europe alone."
    )
    assumes = ("baltic-sz", "finland-norway", "western-europe")
    rulings = (*Gate.rulings, "The Kiel Canal is Germany's own: Japanese ships can't use it.")
    options = (Setting("kiel", "Germany has the Kiel Canal", False),)
    zone = "baltic-sz"
    shores = ("finland-norway", "western-europe")

    def _shores(self, pos: Position, power: str) -> tuple[str, ...]:
        return ("western-europe",) if self.option["kiel"] and power == "germany" else self.shores
