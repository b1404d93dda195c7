"""`mvclust leaderboard`: its suites, its rows, their ranking, and how that is shown."""
