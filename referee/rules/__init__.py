"""The game's rules, as plain functions and values."""
