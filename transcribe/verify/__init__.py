"""Running the data-link figures, and checking what they do."""
