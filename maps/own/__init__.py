"""Players' own boards: all that is worked out from their shapes."""
