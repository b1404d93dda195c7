"""Files for methods outside Python: each case's mask and row order out, predicted labels in."""
