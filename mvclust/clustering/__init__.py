"""`mvclust cluster`: the clusters of one dataset, their number, and what decides them."""
