"""What several rules share. Each is a plugin that those rules bring along and configure."""
