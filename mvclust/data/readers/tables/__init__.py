"""Readers of text tables and workbooks."""
