"""The Elf's rules."""
