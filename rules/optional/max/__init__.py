"""Max's Advanced Rules, volume 2."""
