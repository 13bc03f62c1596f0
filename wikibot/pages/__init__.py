"""The game as wiki pages, and back."""
