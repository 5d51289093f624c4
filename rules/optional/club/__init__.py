"""Club play."""
