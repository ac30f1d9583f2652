"""The sentence for each refusal and notice of the rules."""

from referee.i18n.language import N_

SETUP = {
    "above_design": N_("The design of {tag} has only {most} there."),
    "above_most": N_("It is {old} now, and cannot go above {most}."),
    "below_zero": N_("It is {old} now, and cannot go below 0."),
    "battle_over": N_("The battle is over."),
    "begun_already": N_("A battle has only one “battle” line, its first."),
    "empty_force": N_("No 'Mech of this force can be fielded."),
    "hex_taken": N_("{tag} already stands in {hex}."),
    "no_ammunition": N_("The {weapon} has no ammunition bin to set."),
    "no_battle": N_("There is no battle yet. Begin one, as in: battle First Blood"),
    "no_effect": N_("“{word}” is recorded, but has no effect under this battle's rules."),
    "no_map": N_("This battle has no map or named terrain to keep."),
    "no_such_location": N_("{tag} has no {location}. Its locations are {results}."),
    "no_rear": N_("The {location} has no rear armor: only torsos do."),
    "no_such_hex": N_("There is no hex {hex} on the map."),
    "no_such_slot": N_("Slot {slot} of the {location} holds nothing that can be hit."),
    "not_in_rules": N_("“{word}” is not part of this battle's rules."),
    "odd_sheet": N_(
        "{name} has an odd number of columns, so it cannot be turned or have a sheet on its right."
    ),
    "off_new_map": N_("{tag} stood outside this map; its position is now unknown."),
    "rolls_dropped": N_("Rolls that were still owed are dropped: {count}."),
    "side_first": N_("Name a side first, as in: side Davion"),
    "structure_first": N_("The {location} of {tag} is destroyed. Set its structure first."),
    "tag_taken": N_("{tag} is already in this battle. Choose another tag."),
    "terrain_ignored": N_("These rules ignore some of the map's terrain: {features}."),
    "too_many_sheets": N_("A map can have at most {limit} sheets."),
    "too_many_sides": N_("A battle can have at most {limit} sides."),
    "too_many_units": N_("A battle can have at most {limit} 'Mechs."),
    "unknown_side": N_("There is no side called {name}."),
    "unknown_tag": N_("No 'Mech in this battle has the tag {tag}."),
    "left_to_you": N_("Left to you: the {name}'s {names}."),
    "hit_left_to_you": N_("Left to you: the hit on the {name}'s {names}."),
    "flooding_left_to_you": N_("Left to you: the {name} has no armor under water ({names})."),
    "unrefereed": N_("{tag} has unrefereed equipment, left to you: {names}."),
}
TURNS = {
    "initiative_count": N_("Initiative takes {count} rolls here, in this order: {names}."),
    "initiative_given": N_("{name} has its initiative roll. Still to roll: {names}."),
    "initiative_order": N_("Only the winner was given, so the sides act in this order: {names}."),
    "initiative_side_out": N_("{name} has no 'Mech left in the battle."),
    "initiative_first": N_("Roll initiative first: the next turn has not begun."),
    "is_destroyed": N_("{tag} is destroyed."),
    "is_withdrawn": N_("{tag} has withdrawn."),
    "moves_first": N_("Still to move: {tags}. “move rest stand” ends the movement."),
    "out_of_turn": N_("Out of turn: it was for {name} to act."),
    "turn_unfinished": N_(
        "The turn is not over ({phase}). Still to act: {tags}. “hold rest” ends an attack phase."
    ),
    "two_sides_needed": N_("A turn needs two sides with a 'Mech each."),
    "wrong_phase": N_("That belongs to another phase ({wanted_phase}); this is: {phase}."),
    "added_heat_location": N_(
        "A flamer's heat against partial cover owes a location roll. A script from version 0.1.0 lacks it: "
        "add a line such as “roll {tag} 7” after the to-hit rolls of {tag}."
    ),
    "added_rubble_roll": N_(
        "Landing in rubble owes a piloting roll. A script from version 0.1.0 lacks it: "
        "add a line such as “roll {tag} 12” after the landing of {tag}."
    ),
    "bad_dice": N_("{said} cannot be rolled on {count}D6: that gives {count} to {most}."),
    "bad_result": N_("“{result}” cannot come of this {kind} ({tag}). Give the dice, or one of: {results}."),
    "result_certain": N_(
        "“{result}” cannot come of this {kind} ({tag}): it needs {need}, so the only result is “{results}”."
    ),
    "result_unclear": N_("“{result}” could be more than one result here. Give one of: {results}."),
    "dice_only": N_("“{result}” is no result for {kind}. Give the dice."),
    "declarations_first": N_(
        "All attacks are declared before any roll. Still to declare: {tags}. "
        "Dice after a tag wait until then."
    ),
    "dice_wait_already": N_("Dice are already waiting for that roll ({kind}, {tag})."),
    "dice_waited": N_("Those dice were given in entry {number}, and waited. Amend or strike that one."),
    "all_dice_wait": N_("Those rolls of {tag} have their dice already."),
    "nothing_owed_with": N_("{tag} owes no roll with “{word}”."),
    "no_location_owed": N_("No location roll is owed."),
    "too_many_locations": N_("Too many dice. Location rolls owed: {count}."),
    "too_many_with": N_("Too many dice: the rolls for {weapon} take only {count} here."),
    "too_many_early": N_("Too many dice: {tag} can give only {count} now. Criticals are rolled when due."),
    "one_roll_waits": N_("That roll is not first yet, so give its own dice only."),
    "roll_not_owed": N_("The roll that those dice were for is no longer owed. Nothing was recorded."),
    "next_attacker": N_("Too many rolls: after {count} of them it is the turn of {tag}. Use a new line."),
    "nothing_owed": N_("No roll is owed."),
    "nothing_owed_yet": N_("No roll is owed. To begin a turn, type “initiative” and its rolls."),
    "nothing_owed_by": N_("{tag} owes no roll."),
    "rolls_first": N_("{tag} still owes a roll."),
    "too_many_dice": N_("Too many rolls: nothing more is owed after {count} of them."),
}
MOVEMENT = {
    "already_moved": N_("{tag} has already moved."),
    "backward_climb": N_("This 'Mech cannot change level going backward, as into {hex}."),
    "backward_too_steep": N_("Going backward, the step into {hex} may be one level at most."),
    "lame_climb": N_("With a hip or a leg destroyed, the step into {hex} may be one level at most."),
    "levels_allowed": N_("Too many levels: {levels}. This 'Mech can change {most} at most in that move."),
    "too_far_from_edge": N_(
        "From the {edge}, reaching {hex} takes {needed} hexes, and the move has {hexes}."
    ),
    "building_in_the_way": N_("A building stands in the way, in {hex}."),
    "water_in_the_way": N_("A running 'Mech may not enter the water in {hex}."),
    "cheapest_way": N_("The cheapest way enters {hexes}."),
    "mp_parts": N_("Hexes take {hexes}, turning {turns} and terrain {terrain}."),
    "may_back_up": N_("To back up without turning round, walk and add “back”."),
    "cannot_jump": N_("{tag} cannot jump."),
    "cannot_move": N_("{tag} can neither move nor turn: it has no MP left after damage or heat."),
    "cannot_rise": N_("{tag} cannot stand up."),
    "quad_cannot_run": N_("{tag} cannot run on two legs."),
    "cannot_shift": N_("{tag} cannot shift sideways: that takes four legs."),
    "cannot_run": N_("{tag} cannot run on one leg."),
    "charge_mp": N_("{tag} needs {needed} MP to enter its target's hex, and has {left} left."),
    "enemy_hex": N_("The way leads through {hex}, where the enemy {tag} stands."),
    "fell_on_the_way": N_("If {tag} fell before the end of its move, say where: set {tag} at HEX FACING"),
    "hexes_needed": N_("Say how many hexes {tag} entered, as in “move {tag} walk 3”."),
    "is_prone": N_("{tag} is prone and can only turn. To stand up: rise {tag}"),
    "jump_shorter": N_("The distance to {hex} is only {apart}; the jump counts as {hexes}, as typed."),
    "jump_steps": N_("A jump has no steps. Give its length, or the hex where it lands."),
    "minimum_move": N_(
        "That costs {mp} MP, and {tag} has {allowed} when walking. As a run, one hex ahead is always allowed."
    ),
    "mode_chosen": N_("{tag} is already {mode} this turn."),
    "more_terrain_than_hexes": N_("The terrain counts add up to {count}, but the hexes entered are {hexes}."),
    "more_turns": N_("Reaching {hex} with that facing takes more hexsides turned: {needed}, not {turns}."),
    "no_charge": N_("A charge is made forward, against a standing 'Mech at most one level up or down."),
    "no_jumping": N_("There is no jumping under these rules."),
    "no_way": N_("No open way reaches {hex} with that count of hexes ({hexes})."),
    "not_next_to": N_("{tag} must end next to {target}, and face it to charge."),
    "not_prone": N_("{tag} is not prone."),
    "off_the_map": N_("That leads off the map. To leave the battle: withdraw {tag}"),
    "prone_after_jump": N_("A 'Mech cannot drop prone after a jump."),
    "run_backward": N_("Only a walking 'Mech may move backward."),
    "run_in_water": N_("A running 'Mech may not enter water."),
    "standing_still": N_(
        "A 'Mech that stands still spends no MP. To turn on the spot: move {tag} walk 0 turns 1"
    ),
    "more_shifts_than_hexes": N_("More lateral shifts ({count}) than hexes entered ({hexes})."),
    "steps_and_hexes": N_("The steps and the count of hexes disagree: {entered} against {hexes}."),
    "steps_end_elsewhere": N_("Those steps end at {hex} {facing}."),
    "target_unmoved": N_("{tag} has not moved yet."),
    "too_far": N_("The distance to {hex} is {apart}, and the move has only {hexes}."),
    "too_high": N_("The ground on the way to {hex} is too high for this jump."),
    "too_many_levels": N_(
        "Too many levels: {levels}. Each hex entered forward allows two, and the move has {hexes}."
    ),
    "too_many_mp": N_("That costs {mp} MP, and {tag} has {allowed} when {mode}."),
    "too_steep": N_("The step into {hex} is more than two levels."),
    "went_sideways": N_("{tag} is taken to have shifted sideways: {steps}."),
    "went_backward": N_("{tag} is taken to have backed up: {steps}."),
    "went_both_ways": N_(
        "{tag} can only have gone both forward and back, as in {steps}. All {hexes} hexes count as typed; "
        "give the steps to count only the last stretch."
    ),
}
ATTACKS = {
    "aim_at_mobile": N_("Only an immobile target can be aimed at, and {tag} is not."),
    "aim_behind_cover": N_("The legs of {tag} are behind cover, and cannot be aimed at."),
    "strays_again": N_("That is behind cover, so the aimed shot's location is rolled again."),
    "keeps_firing": N_("The {weapon} of {tag} still fires. Another critical hit destroys it."),
    "ams_fires": N_("{tag}: the anti-missile system engages the {weapon}, for {heat} heat."),
    "all_left_out": N_("That leaves {tag} no weapon to fire. To make no attack: hold {tag}"),
    "already_declared": N_("{tag} has already declared."),
    "arm_unusable": N_("{tag} can no longer use its {location}."),
    "quad_cannot_twist": N_("{tag} is a quad: it cannot twist, and has no arms to flip."),
    "cannot_flip": N_("{tag} cannot flip its arms: it has lower arms or hands."),
    "cannot_twist": N_("{tag} cannot twist or flip: not when prone, not both, and not after a first target."),
    "twist_prone": N_("{tag} is prone: it cannot twist or flip its arms."),
    "twist_too_late": N_("{tag} has already declared an attack: it is too late to twist or flip its arms."),
    "twist_and_flip": N_("{tag} cannot both twist and flip its arms."),
    "displace_by_hand": N_("Move {tag} and {target} on the board as the rules say."),
    "displaced": N_("{tag} ends in {hex}."),
    "friendly_fire": N_("{tag} and {target} are on the same side."),
    "impossible": N_("No shot with the {weapon}: {reason}."),
    "in_the_air": N_("{tag} is in the air, out of reach of physical attacks."),
    "last_targets": N_("{tag} fired at {tags} last turn. Name the target, as in: {tag} {target} ="),
    "left_out_for_heat": N_("{tag} stays at heat {heat} by leaving out: {names}."),
    "no_heat_limit": N_("This battle does not count heat, so no weapon is left out for it."),
    "no_last_fire": N_("{tag} fired nothing last turn."),
    "no_shot": N_("{tag} has no shot at {target}: {reason}."),
    "no_sight": N_("No line of sight to {tag}: a hill, a building or the water hides it."),
    "no_such_mode": N_("The {weapon} cannot be fired as “{word}”."),
    "no_weapon_left": N_(
        "{tag} has no weapon left to fire this turn. One that faces the rear must be named."
    ),
    "not_displaced": N_(
        "{tag} has no free hex to go to and stays. For a domino effect, use “set” and “fall”."
    ),
    "one_target": N_("{tag} already has a target, and one 'Mech has only one."),
    "other_mode": N_("The {weapon} cannot be fired as “{word}”. Its modes: {modes}."),
    "no_cluster_roll": N_("None of these weapons makes a cluster roll, so “cluster” has no effect."),
    "outside_arc": N_(
        "{target} is outside the forward arc of {tag}. The shot is allowed; “rule arcs on” would forbid it."
    ),
    "own_target": N_("{tag} cannot attack itself."),
    "primary_forward": N_("{tag} is in the forward arc, so it must be the first target declared."),
    "pushed_off": N_("{tag} is forced off the map, and is lost."),
    "pushes_cancel": N_("Both pushes hit, so {tag} stays where it is."),
    "ram_cancelled": N_("The charge or death from above by {tag} is called off."),
    "ram_with_move": N_("This attack is properly declared with the move."),
    "rammed_already": N_("{tag} is already part of a push, a charge or a death from above."),
    "ramming": N_("{tag} has declared a charge or a death from above, and makes no other attack."),
    "range_as_typed": N_(
        "The range is {range} as typed, though the positions give {apart}. For weapons alone, write 1,2,3."
    ),
    "range_taken": N_("Range {range}, as {target} gave it."),
    "ranges_differ": N_("The ranges differ: {range} for {tag}, but {apart} for {target}."),
    "woods_differ": N_("The woods between differ: +{own} for {tag}, but +{other} for {target}."),
    "detour_taken": N_("The distance to {hex} is {apart}, so {hexes} hexes are taken as a detour."),
    "record_place": N_("To record another hex for {tag}: set {tag} at HEX"),
    "range_needed": N_("The position of {tag} is not known. Give the range, as in: range 5"),
    "too_hot": N_("No weapon keeps {tag} under heat {limit}: the coolest ends the turn on {heat}."),
    "unknown_weapon": N_("{tag} has no weapon “{word}”."),
    "weapon_twice": N_("{tag} has no further {weapon} to fire this turn."),
    "woods_block": N_("No line of sight to {tag}: the woods between score 3 or more (light 1, heavy 2)."),
    "lean_needs_front_leg": N_("A prone quad can lean only on a front leg."),
    "lean_needs_arm": N_("A prone 'Mech can lean only on an arm."),
    "no_arms": N_("{tag} has no arms for this attack ({attack}). It can kick."),
    "wrong_limb": N_("That limb or table does not go with this attack ({attack})."),
}
TOKENS = {
    "is_active": N_("{tag} is still in the battle."),
    "mech_attack": N_("Only a token states its numbers. A 'Mech fires, as in: fire {tag} {target}"),
    "no_such_cluster": N_("The cluster table has no column for {size}: it has 2 to 30, and 40."),
    "not_a_token": N_("{tag} is not a token: its record sheet decides whether it is destroyed."),
    "token_attack": N_(
        "{tag} is a token. Give its target number and damage, as in: attack {tag} {target} 8 10"
    ),
    "token_charged": N_("A token has no weight here. Enter what the charge costs {tag} with “damage”."),
    "token_no_value": N_("{tag} is a token, so there is no design to work out a Battle Value from."),
    "token_not_printed": N_("{tag} is a token, and has no record sheet to print."),
    "token_no_sheet": N_(
        "{tag} is a token, so its record is kept on paper. If it is destroyed: set {tag} destroyed"
    ),
}
MESSAGES = SETUP | TURNS | MOVEMENT | ATTACKS | TOKENS
