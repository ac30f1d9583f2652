"""What the file readers and the catalogue have to say."""

from referee.words.language import N_

MESSAGES = {
    "file_missing": N_("There is no such file."),
    "file_is_folder": N_("This is a folder, not a file."),
    "file_not_regular": N_("This is a device or a pipe, not a file."),
    "file_unreadable": N_("This cannot be read. Check its permissions."),
    "file_too_large": N_("The file is too large: the limit is {limit} KB."),
    "file_binary": N_("This is not a text file."),
    "file_type": N_("Only .mtf, .toml, .board and .zip files can be imported."),
    "file_nothing_to_import": N_("There is no .mtf, .toml or .board file in it."),
    "file_folder_too_large": N_("The folder holds more than {limit} files. Import a part of it."),
    "zip_damaged": N_("The zip is damaged, or is not a zip."),
    "zip_too_many": N_("The zip holds more than {limit} files."),
    "zip_too_large": N_("The zip unpacks to more than {limit} MB."),
    "zip_nested": N_("A zip inside a zip is not opened. Unpack the outer one first."),
    "zip_encrypted": N_("The zip has a password. Unpack it first."),
    "zip_method": N_("The zip uses an unusual compression. Unpack it first."),
    "catalogue_damaged": N_(
        "The catalogue of imports is damaged. Delete this file and import again; "
        "the bundled designs still work."
    ),
    "catalogue_newer": N_(
        "The catalogue of imports is from a newer referee (format {found}; this one reads {known}). "
        "Upgrade to use it; the bundled designs still work."
    ),
    "catalogue_busy": N_("Another import is running. Try again when it has finished."),
    "catalogue_unreadable": N_("The catalogue of imports cannot be read. Check its permissions."),
    "catalogue_unwritable": N_(
        "The catalogue cannot be written, so nothing was imported. Check its permissions and the free space."
    ),
    "design_unknown": N_("No design is called {name}. `referee units` lists them."),
    "design_misspelt": N_("No design is called {name}. Did you mean {guess}?"),
    "design_ambiguous": N_("{name} could be any of {count} designs: {candidates}."),
    "design_not_mtf": N_("This is not a MegaMek 'Mech file."),
    "design_not_mech": N_("This unit is not a 'Mech: its type is {type}."),
    "design_blk": N_("A .blk file holds a vehicle, infantry or another unit that is not a 'Mech."),
    "design_not_biped": N_("{name} is of type {type}; only ordinary two-legged 'Mechs are refereed."),
    "design_slots_missing": N_("The critical slots of {place} are missing or cut short."),
    "design_slots_full": N_("There is no room in the critical slots for everything in {place}."),
    "design_syntax": N_("This is not valid TOML: {text}"),
    "design_field_missing": N_("`{field}` is missing."),
    "design_field_twice": N_("`{field}` is given twice."),
    "design_field_unknown": N_("`{field}` is not a field of a design."),
    "design_field_misspelt": N_("`{field}` is not a field of a design. Did you mean `{guess}`?"),
    "design_field_misplaced": N_(
        "`{field}` is in the wrong place. A field belongs to the last [heading] above it."
    ),
    "design_field_shape": N_("`{field}` is not written as it should be. See docs/designs.md for an example."),
    "design_number": N_("`{field}` must be a whole number from {low} to {high}, not “{value}”."),
    "design_whole_number": N_("`{field}` must be a whole number, not “{value}”."),
    "design_too_low": N_("`{field}` must be at least {limit}, not {value}."),
    "design_too_high": N_("`{field}` must be at most {limit}, not {value}."),
    "design_too_many": N_("`{field}` has more than {limit} entries."),
    "design_tons": N_("`{field}` must be a multiple of 5 tons, not {value}."),
    "design_choice": N_("`{field}` must be one of {choices}, not “{value}”."),
    "design_true_or_false": N_("`{field}` must be true or false."),
    "design_text": N_("`{field}` must be text, in quotes."),
    "design_run": N_("`run` does not agree with `walk`: a 'Mech that walks {walk} runs {run}."),
    "design_ranges": N_("`{field}` must rise from short to long, as in [3, 6, 9]."),
    "design_cluster": N_("`{field}`: the cluster table has no column for {value}."),
    "design_weapon_unknown": N_("`{field}`: no weapon is called {name}. Give its `damage` and `ranges`."),
    "design_weapon_misspelt": N_(
        "`{field}`: no weapon is called {name}. Did you mean {guess}? If not, give its `damage` and `ranges`."
    ),
    "design_needs_no_ammo": N_("`{field}`: the {name} uses no ammunition."),
    "design_not_in_slots": N_("`{field}`: `slots.{place}` lacks this {name}."),
    "map_unknown": N_("No imported map is called {name}. Give a .board file, or import one."),
    "map_misspelt": N_("No imported map is called {name}. Did you mean {guess}?"),
    "map_ambiguous": N_("{name} could be any of {count} maps: {candidates}."),
    "map_not_board": N_("This is not a MegaMek map: it does not begin with a `size` line."),
    "map_bad_line": N_("This line cannot be read: {text}"),
    "map_bad_terrain": N_("This terrain cannot be read: {text}"),
    "map_too_large": N_("The map is {width} by {height}; the limit is {limit} hexes, and {longest} a side."),
    "map_too_few_hexes": N_("The map is {width} by {height}, but the file lists only {count} hexes."),
    "map_too_many_hexes": N_("The map is {width} by {height}, but the file lists more hexes than that."),
    "force_not_imported": N_("A force file is not imported. Field it in a battle with `force FILE`."),
}
