"""Playing by choosing: each guide asks with menus and forms, and writes a line for the prompt."""
