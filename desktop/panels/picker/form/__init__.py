"""The form that writes a rule file."""
