"""Odds in the window: chips on the board, the detail, the calculator and threats."""
