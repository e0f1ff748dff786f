"""Stored runs of the explorer, each with its expected outcome."""
