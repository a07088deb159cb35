"""Tours that collect every treasure."""
