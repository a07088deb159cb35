"""The three acts: each turns the page's settings into a run that can be recorded."""
