"""Ralph Boerke's Tacit Memnos Infinitum."""
