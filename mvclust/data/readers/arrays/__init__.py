"""Readers of .mat and NumPy files."""
