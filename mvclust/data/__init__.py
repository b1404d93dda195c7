"""Datasets: the multi-view value, readers, cards, preprocessing, kernel banks and masks."""
