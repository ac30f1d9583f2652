"""What can go wrong with the players' pages."""

from referee.i18n.language import N_

MESSAGES = {
    "cannot_listen": N_("Port {port} of {host} cannot be opened: {why}."),
    "table_locked": N_("The referee has locked the table."),
    "table_full": N_("All {limit} seats are taken. The referee can remove one."),
    "player_name_length": N_("A name has 1 to {limit} characters."),
    "player_name_reserved": N_("The log already uses “{name}” for someone else. Choose another name."),
    "played_by_another": N_("{name} plays {tag}."),
    "referee_only": N_("Only the referee may enter that."),
    "not_yours": N_("You do not play {tag}."),
    "sent_too_late": N_("Play has moved on since you sent that, so it was not entered."),
    "not_your_last_entry": N_("That is no longer your last entry."),
    "send_alone": N_("A roll, a starting hex or a question must be sent by itself."),
    "cannot_write_now": N_("The campaign cannot be written just now. Tell the referee."),
    "not_a_host_name": N_("“{name}” is not a host name. Use letters, digits, dots and hyphens."),
    "undo_players_entry": N_("The last entry is from {name}: {line}. Undo again to take that back."),
    "dice_run_on": N_("Too many rolls: after {count} of them comes one of {name}'s. Use a new line."),
    "request_gone": N_("That request was withdrawn or has lapsed, so nothing was answered."),
    "request_allowed": N_("The referee has allowed it."),
    "request_declined": N_("The referee has declined."),
}
