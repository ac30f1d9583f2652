"""The sentence for each code. Notices are stored by code, so a released code is never removed."""

from referee.i18n.messages import (
    actions,
    campaign,
    corrections,
    equipment,
    exports,
    files,
    ground,
    melee,
    notation,
    play,
    recovery,
    store,
    water,
)

MESSAGES = {
    code: text
    for module in (
        notation,
        corrections,
        campaign,
        store,
        recovery,
        play,
        equipment,
        melee,
        ground,
        water,
        actions,
        files,
        exports,
    )
    for code, text in module.MESSAGES.items()
}
