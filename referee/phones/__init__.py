"""The players' pages: a front end that serves each phone its own view, and takes its moves and dice."""
