"""From records to summaries, tables, statistics and figures."""
