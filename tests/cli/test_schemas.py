import json
import tomllib
from typing import get_args, get_type_hints

import pytest
from jsonschema import Draft202012Validator

from referee.campaign.campaign import Campaign
from referee.i18n import terms
from referee.reports import answers, shapes
from referee.reports.answers import odds_answer, show_answer
from scripts.schemas import FOLDER, schemas
from tests.formats.samples import EXAMPLE
from tests.random_battles import random_battle


def closed(schema):
    """The schemas allow for fields yet to come. Here, every field printed must be described."""
    for part in (schema, *schema.get("$defs", {}).values()):
        if "properties" in part:
            part["additionalProperties"] = False
    return schema


def validator(name):
    schema = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(closed(schema))


def test_the_schemas_are_those_of_the_models():
    found = {file.name: file.read_text(encoding="utf-8") for file in FOLDER.glob("*.json")}
    assert found == schemas(), "Run: python scripts/schemas.py"


@pytest.mark.parametrize("rules", ["quickstart", "standard"])
def test_what_is_printed_fits_its_schema(referee, tmp_path, rules):
    campaign, show, odds = Campaign(tmp_path / "c.db", create=True), validator("show"), validator("odds")
    with campaign.transaction():
        for number, _line in enumerate(random_battle(campaign, 2, rules)):
            battle = campaign.battle
            if number % 4 == 0 and battle.turn:
                show.validate(show_answer(battle))
                chances = campaign.enter("odds {} {} range 4".format(*battle.units)).answer
                odds.validate(odds_answer(battle, chances))
    campaign.run("note A\namend last note B\nundo\nredo\nend\nearn Liao 5\nprice armor 1\nrepair all")
    for name in ("show", "roster", "battles"):
        validator(name).validate(json.loads(referee(name, "--json", "-c", "c.db").out))
    log = validator("log")
    for row in referee("log", "--format", "jsonl", "-c", "c.db").out.splitlines():
        log.validate(json.loads(row))


def test_designs_fit_their_schemas(referee):
    designs = json.loads(referee("units", "--json").out)
    assert len(designs) >= 100
    validator("units").validate(designs)
    bundled = (FOLDER.parent / "referee/formats/data/designs").glob("*.toml")
    design = validator("design")
    for file in (EXAMPLE, *bundled):
        design.validate(tomllib.loads(file.read_text(encoding="utf-8")))


def test_odds_can_give_every_reason_that_a_weapon_has_no_shot():
    listed = get_args(get_args(get_type_hints(shapes.WeaponOdds)["impossible"])[0])
    physical = {"fired", "level", "not_passive"}
    assert {answers._IMPOSSIBLE.get(code, code) for code in terms.IMPOSSIBLE.keys() - physical} == set(listed)
