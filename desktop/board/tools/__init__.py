"""What the mouse means on the board in each phase."""
