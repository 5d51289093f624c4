"""The balance study in the window."""
