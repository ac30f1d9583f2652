"""A referee's assistant for BattleTech on a physical board."""

__version__ = "0.1.0"
