"""Feeding both meanings the same inputs, and accounting for every difference between them."""
