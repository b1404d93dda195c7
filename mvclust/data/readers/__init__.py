"""Readers that turn files into datasets."""
