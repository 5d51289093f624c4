"""Importing TripleA maps. Only cards.py loads Qt."""
