"""Simple methods that show what a score is worth."""
