"""The rules of each phase of a turn, and of setting up."""
