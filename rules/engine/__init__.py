"""State, actions, decisions, events, dice and hooks."""
