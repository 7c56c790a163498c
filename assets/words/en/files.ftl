### Files: what went wrong with one, and what was done about it.

## The kinds of file. Each fills $kind below, after "a" or "the".

file_kind_series = saved game
file_kind_players = list of players
file_kind_settings = settings file
file_kind_set = face set
file_kind_pack = question pack
file_kind_deleted_card = deleted card
file_kind_phones = list of phones
file_kind_backup = backup

## Causes. Each is a clause that follows a file's name and a colon. "It" is the file.

file_damaged = it is damaged, or is not a { $kind } ({ $detail })
file_newer = a newer Parlour wrote it (format { $version }); update Parlour to open it
file_too_large = it is larger than { $megabytes } MB
file_would_be_too_large = it would be larger than { $megabytes } MB, which is more than Parlour can open
file_would_be_unsound = Parlour could not open it again: { $cause }
file_in_use = another copy of Parlour is using it
file_not_found = there is no such file or folder
file_disk_full = the disk is full
file_folder_read_only = the folder is read-only
file_not_allowed = it is read-only or belongs to someone else
file_is_folder = it is a folder, not a file
file_in_place_of_folder = a file is in the place of its folder
file_bad_name = its name is too long, or has a character that is not allowed
file_too_large_for_disk = it is too large for this disk

## What is wrong inside a file. Each is a clause that fills $detail, $cause or $typos.

file_not_text = it is not UTF-8 or UTF-16 text
file_version_zero = there is no version 0
file_at_line = line { $line }: { $cause }
file_unknown_value = “{ $value }” is not a value that Parlour knows there
file_field_missing = “{ $field }” is missing
file_field_misspelt = “{ $field }” is missing, and “{ $found }” is not a field that Parlour knows
file_field_twice = “{ $field }” is there twice
file_number_too_large = a number is too large
file_bad_id = an id is 16 hexadecimal digits
file_cut_short = something is missing at the end of the line
file_makes_no_sense = something is missing or mistyped at “{ $text }”
file_unknown_field = the unknown field “{ $field }”
file_unknown_trait = the unknown trait “{ $name }”
file_unknown_choice = the unknown value “{ $value }” of the trait “{ $name }”
file_and_more = and { $count } more

## Warnings

# $typos is a list, with semicolons between.
file_typos = Parlour passed over { $typos } in { $file }
file_was_damaged = A { $kind } was damaged ({ $cause }), so its last good copy was used: { $file }
file_was_missing = A { $kind } was missing, so its last good copy was used: { $file }
# $warning is one of the three above.
file_kept_as = { $warning }. The file as it was is kept beside it, as { $kept }.
file_not_opened = A { $kind } could not be opened. { $cause }
file_not_opened_the = The { $kind } could not be opened. { $cause }
file_not_opened_nor_saved = The { $kind } could not be opened, so changes to it will not be saved. { $cause }
file_game_lost = The game under way could not be resumed, so it is left unscored. The standings are safe. ({ $cause })

## A file that was changed in two places

file_changed_elsewhere = Something else changed a file while Parlour had it open, so both versions are kept: { $file }
file_conflict_name = { $name } (conflict copy)
file_conflict_listed = The { $kind } “{ $name }” was changed in two places. The other version is now listed as “{ $copy }”.
file_conflict_not_listed = The { $kind } “{ $name }” has a conflict copy that could not be listed. { $cause }
file_copies_merged = The { $kind } “{ $name }” was here in two copies. They are now one, with all that either had.
file_conflict_taken_in = The { $kind } was changed in two places, and the two are now one. The conflict copy is kept as { $file }

## More causes, each a clause about “it”

file_writer_panicked = something went wrong inside Parlour
file_not_ordinary = it is not an ordinary file
file_too_many_files = it holds more than { $most } files
file_unpacks_too_large = it unpacks to more than { $megabytes } MB
file_zip_damaged = the zip is damaged or cut off
file_zip_password = the zip needs a password; unpack it first
file_zip_unknown = the zip is packed in a way that Parlour cannot read; unpack it first
file_no_set = it is not a face set: it has no { $file }
file_no_shared_set = it is not a shared face set: it has no { $file }
file_link_in_set = it is a link, and a set may not lead outside its folder
file_bad_card = the card of { $name } cannot be read: { $cause }
file_pack_too_many = it has more than { $most } questions
file_pack_long_text = one of its texts is longer than { $most } bytes
file_phones_too_many = it lists too many phones
file_phones_twice = a phone or a seat is listed twice

## Why an import of photos stopped. Each is a clause.

import_cancelled = the import was cancelled
import_too_many =
    { $found ->
        [one] there is { $found } picture, and the set has room for { $room } (a set holds { $most } faces)
       *[other] there are { $found } pictures, and the set has room for { $room } (a set holds { $most } faces)
    }
import_no_pictures = there are no pictures in it
import_nothing_read = no picture could be read ({ $reasons })
