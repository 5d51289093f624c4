"""The technologies that are bought."""

RULE = "realism.technology"  # cited in their place, as their own ids are the printed ones
