"""Set-ups and saved games."""
