"""Boards: their spaces, borders and shapes. No Qt."""
