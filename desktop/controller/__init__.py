"""Between the widgets and the game. Only the session sends actions."""
