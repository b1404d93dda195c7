"""The leaderboard as a table, as CSV and as a web page."""
