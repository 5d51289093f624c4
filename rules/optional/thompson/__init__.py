"""Ron Thompson's rules."""
