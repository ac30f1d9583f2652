"""What lasts from battle to battle: 'Mechs, pilots, funds and kept maps."""
