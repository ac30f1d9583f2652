"""What a proposed opponent starts from."""

from referee.views.proposal import damage_note, last_opponent, usual_skills
from tests.play import DUEL, played


def test_the_next_opponent_is_the_last_one_with_its_skills():
    first = DUEL.replace("HBK-4G", "HBK-4G gunnery 3 piloting 4") + "damage enf LA 14\nend\n"
    campaign = played(first + "battle Two\nfield Davion")
    assert last_opponent(campaign) == "Kurita"
    assert [usual_skills(campaign, side) for side in ("kurita", "Liao")] == [(3, 4), (4, 5)]
    assert "enf 90%" in damage_note(campaign.battle)  # 120 of 134 points.
