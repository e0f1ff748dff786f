"""Which rows the scenarios fire, and the list that accounts for the rest."""
