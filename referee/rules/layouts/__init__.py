"""The body plans that a design can have, one module each."""

from referee.rules.layouts.biped import BIPED

LAYOUTS = {layout.name: layout for layout in (BIPED,)}
