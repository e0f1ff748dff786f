"""Proving obligations of the data-link figures for every number, with an SMT solver."""
