"""A `Table` in each format. Every module escapes all the text that it is given."""
