"""Designs as the rows of a picker."""

from referee.i18n.language import N_, _, pgettext
from referee.store.listings import DesignListing
from referee.views.mech import design_mp

_SHORT_TECHS = {"inner_sphere": N_("IS"), "clan": N_("Clan"), "mixed": N_("Mixed")}


def figures_heading() -> str:
    """For the columns of `design_figures` with a value."""
    return _columns(_("Tons"), _("MP"), _("BV"), _("Year"), pgettext("narrow column", "Tech"), _("Weapons"))


def design_figures(design: DesignListing, value: int | None = None, with_value: bool = False) -> str:
    """What follows its name. `value` stands in for the design's own, where a pilot changes that."""
    tons, mp = f"{design.tons} t", "{:>2}/{}/{}".format(*design_mp(design.walk, design.jump))
    if not with_value:
        return f"{tons:>6} {mp}  {design.weapons}"
    bv = f"{value or design.bv or ''}{'?' if design.bv_uncertain or not design.bv else ' '}"
    tech = _(_SHORT_TECHS[design.tech]) if design.tech else ""
    return _columns(tons, mp, bv, str(design.year or ""), tech, design.weapons)


def plain_figures(design: DesignListing) -> str:
    """As `design_figures`, in words, for rules that have no jumping."""
    walk, run, _jump = design_mp(design.walk, design.jump)
    mp = _("walk {walk:<2} run {run:<2}").format(walk=walk, run=run)
    return f"{design.tons:>4} t  {mp}  {design.weapons}"


def _columns(tons: str, mp: str, value: str, year: str, tech: str, weapons: str) -> str:
    return f"{tons:>6} {mp:<8}{value:>5} {year:<5} {tech:<5} {weapons}"
