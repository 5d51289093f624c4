"""The technologies of categories B and C. Each works for the powers that discover it."""
