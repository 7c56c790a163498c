### What saved games, face sets and question packs have in common.

## The dialog that asks for a name

rename_field = New name
rename_rule = A name has 1 to { $limit } characters.
rename_save = Save
