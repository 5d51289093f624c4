"""Looking back: the history panel, playback, charts, and dice that are typed in."""
