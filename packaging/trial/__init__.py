"""Trying an installed or bundled program from outside."""
