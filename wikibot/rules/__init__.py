"""From rule text to a Rulebook."""
