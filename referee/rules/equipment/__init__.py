"""Weapons and other equipment: their figures, fire modes and traits, and fitting them to a design."""
