"""Figures for a paper. Each kind plans `Chart`s from cells; `gallery` chooses and saves them."""
