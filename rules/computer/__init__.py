"""Computer players, and balance studies. docs/computer.md says how they think."""
