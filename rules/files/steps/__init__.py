"""Playing steps: the `play` list of a set-up."""
