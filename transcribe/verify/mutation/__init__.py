"""Breaking the tables one edit at a time, to measure what the rules can see."""
