"""Data for the page: each act's options, and how each event is drawn."""
