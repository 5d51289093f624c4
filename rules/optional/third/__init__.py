"""The 3rd edition and its options."""
