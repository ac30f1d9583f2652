"""The battle in sentences fit to read aloud."""
