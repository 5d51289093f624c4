"""The set-up designer. Nothing here is loaded at start-up."""
