"""Total Warfare: the standard rules with every chapter on."""

from dataclasses import replace

from referee.rules.editions.standard import STANDARD

TOTAL = replace(
    STANDARD,
    name="total",
    offered=True,
    switches=STANDARD.switches | {"equipment", "underwater", "ground", "domino"},
)
