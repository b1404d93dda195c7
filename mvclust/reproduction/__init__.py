"""What reproduces: a verdict on each cell that the three papers print."""
