"""The technologies that the two-dice table adds."""
