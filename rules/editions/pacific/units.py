from pathlib import Path

from rules.editions.europe.units import EuropeUnits


class PacificUnits(EuropeUnits):
    id = "pacific.units"
    title = "Pacific units"
    description = "Europe's kinds of unit, with the American marines."
    files = (*EuropeUnits.files, Path(__file__).with_name("units.yaml"))
