"""A bundle is a folder with all that a reader needs to check an experiment and run it again."""
