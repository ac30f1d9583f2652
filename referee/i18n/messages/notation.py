"""The sentence for each refusal of the notation."""

from referee.i18n.language import N_

MESSAGES = {
    "ambiguous_side": N_("“{word}” could be {names}. Type more of the name."),
    "ambiguous_tag": N_("“{word}” could be {tags}. Type more of the tag."),
    "amount_in_groups": N_("Write the amount without spaces or commas, or put the reason in quotes."),
    "no_sign": N_(
        "“{word}” looks like a change, but this sets the number. Give the new number, with no sign."
    ),
    "same_and_with": N_("“same” already says which weapons fire. Leave out “with”, or use “without”."),
    "times_needs_name": N_("{word} goes after a weapon's name, as in ml x3. For numbers, write 2-4."),
    "too_many_weapons": N_("A line can name at most {limit} weapons."),
    "newer_copy": N_("This copy was exported by a later version of referee. Update the program to read it."),
    "bad_copy": N_("The word after “copy” is cut short or altered. Export the battle again."),
    "bad_tag": N_("“{word}” cannot be a tag: a tag is one word that starts with a letter, such as hbk."),
    "expected": N_("Expected {what}, not “{word}”."),
    "expected_one_of": N_("“{word}” is not valid here. Use one of: {choices}."),
    "extra_word": N_("The line should end before “{word}”."),
    "facing_alone": N_("A facing goes with a hex, as in: 0809n"),
    "key_or_tag": N_("“{word}” could be a result or {tag}. Type “{keys}” for results, or more of the tag."),
    "line_too_long": N_("That is too long: the limit is {limit} characters."),
    "missing": N_("The line needs {what} next."),
    "missing_one_of": N_("The line needs one of these next: {choices}."),
    "name_too_long": N_("That name is too long: the limit is {limit} characters."),
    "not_a_battle_line": N_(
        "A correction cannot contain a question, a campaign order or another correction."
    ),
    "not_a_question": N_("A question starts with “show”, “odds” or “value”."),
    "open_quote": N_("A closing quote is missing."),
    "out_of_bounds": N_("{word} is out of range: use a number from {least} to {most}."),
    "said_twice": N_("“{word}” is given twice."),
    "script_too_long": N_("The script is too long: the limit is {limit} bytes."),
    "script_too_many_lines": N_("The script is too long: the limit is {limit} lines."),
    "short_attack": N_("Add a target for {tag}, or - to hold."),
    "short_move": N_("Add a move for {tag}: s stands, w4 walks 4 hexes, r6 runs 6."),
    "unknown_option": N_("“{word}” is not valid here. Use one of: {choices}."),
    "unknown_verb": N_("“{word}” is neither a command nor a tag."),
}

# What `expected` and `missing` can ask for, by the `what` that a `Reader` is given.
EXPECTED = {
    "other_setting": N_("another setting"),
    "battle": N_("a battle's number or name"),
    "copy": N_("the copy"),
    "damage": N_("the damage"),
    "design": N_("a design"),
    "dice": N_("a roll such as 8 or 3+5"),
    "digest": N_("a checksum in hexadecimal digits"),
    "file": N_("a file or a name"),
    "hex": N_("a hex such as 0507"),
    "hexes": N_("the number of hexes entered"),
    "line": N_("the corrected line"),
    "name": N_("a name"),
    "need": N_("the target number"),
    "award": N_("a number of points, or “for” and an objective,"),
    "number": N_("a number"),
    "objective": N_("an objective"),
    "range": N_("the range"),
    "reason": N_("a reason"),
    "roll_id": N_("a roll's id, such as r1f3a09c2"),
    "side": N_("a side"),
    "steps": N_("steps such as FFRF"),
    "tag": N_("a tag"),
    "text": N_("some text"),
    "ammunition": N_("a kind of ammunition"),
    "weapon": N_("a weapon"),
}
