"""The files and shapes of a map that was made for TripleA."""
