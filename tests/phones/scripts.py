"""Battles at the moments that the tests start from."""

SET_UP = """
battle Duel rules standard
side Davion
unit enf ENF-4R
unit shd SHD-2H
side Kurita
unit hbk HBK-4G
unit cic CDA-2A
"""
MOVING = SET_UP + "initiative 8 5\n"
DECLARING = MOVING + "move rest stand\n"
ROLLING = DECLARING + "fire enf hbk range 3 with ac10 ll\nfire hbk enf range 3 with ac20 ml\nhold rest\n"
