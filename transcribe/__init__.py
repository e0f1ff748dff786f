"""Settles what the SDL figures of the AX.25 v2.2 specification say."""
