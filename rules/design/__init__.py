"""Designing set-ups: a Design is immutable, and each edit gives a new one."""
