"""The forms that the table screen and the players' pages share. Each ends in a line of the notation."""
