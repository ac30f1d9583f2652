"""A battle: its state, the commands that change it, and corrections."""
