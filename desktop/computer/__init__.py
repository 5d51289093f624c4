"""The computer at the table: its turns, and its suggestions."""
