"""A user's own class: its source, the files that it reads, and its errors."""
