"""The publisher's optional rules."""
