"""Counters, emblems, fonts and colours."""
