"""The three papers' tables and figures, and a verdict on each cell that they print."""
