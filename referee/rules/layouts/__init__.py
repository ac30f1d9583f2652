"""The body plans that a design can have, one module each."""

from referee.rules.layouts.biped import BIPED
from referee.rules.layouts.quad import QUAD

LAYOUTS = {layout.name: layout for layout in (BIPED, QUAD)}
