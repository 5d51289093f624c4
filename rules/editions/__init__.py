"""Editions: the units and printed rules of each boxed game."""
