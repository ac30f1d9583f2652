"""The campaign and catalogue files, and the one way to write any other file."""
