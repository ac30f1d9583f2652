"""The one place where codes and values become sentences."""
