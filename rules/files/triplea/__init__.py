"""From a TripleA game file to a board and a set-up. docs/triplea.md says what becomes of what."""
