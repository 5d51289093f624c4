"""R. D. Baker's Enhanced Realism rules."""
