"""The second opinion of TLC: the tables as TLA+ data, and running the same scenarios in both tools."""
