"""Tables: built once from cells, and then written in each format, which escapes all text."""
