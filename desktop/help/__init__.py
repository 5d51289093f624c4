"""The rulebook, the list of keys, the settings and the guided turn. All load on demand."""
