"""What `mvclust cluster` says about one dataset: its k, its stability, and what decides it."""
