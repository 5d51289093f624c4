"""The combat phase: battles and raids, as stacks of small steps."""
