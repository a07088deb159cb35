"""How a running algorithm becomes something that the page can play."""
