### What saved games, face sets and question packs have in common.

## The dialog that asks for a name

rename_field = New name
rename_rule = A name has 1 to { $limit } characters.
rename_save = Save

## Lists. $cause is a whole message of its own, or after a colon a clause.

library_rename = Rename { $name }
library_delete = Delete { $name }
library_built_in = Built in

library_delete_unsaved = Nothing can be deleted until Parlour can save again: { $cause }.
library_deleted = “{ $name }” is now in Recently deleted.
library_not_deleted = “{ $name }” could not be deleted. { $cause }

library_not_opened = That could not be opened. { $cause }

## Notices

notice_dismiss = Dismiss
notice_unsaved = Parlour can’t save just now: { $cause }. You can play on. It will keep trying, but what is not saved is lost when you quit.

## A second window on the same data folder

second_window_title = Parlour is already open
second_window_advice = Carry on in the other window, so that nobody’s score is written over. Or close that one, and try again here.
second_window_file = “{ $file }” can be opened here once the other window is closed.
second_window_close = Close this window
second_window_try_again = Try again

