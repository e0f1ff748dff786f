"""The files that figures are stored in."""
