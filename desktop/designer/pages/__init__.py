"""The pages of the designer's side panel."""
