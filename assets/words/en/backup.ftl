### Backing up and restoring.

backup_title = Back up and restore
backup_file_kind = Parlour backups
backup_working = Working…

## Backing up

backup_make_title = Keep it all safe
backup_make_about = One file holds your players, every saved game, your face sets with their photos, and your question packs. Put it on a memory stick, or on another computer.
backup_make = Back up…
backup_make_where = Save the backup
backup_made = Saved as { $file }. It holds { $things }.
backup_made_empty = Saved as { $file }. It holds nothing yet.
backup_left_out_changes = Left out: the latest changes, since { $cause }.
backup_left_out = Left out: { $what }.
backup_pictures_gone =
    { $count ->
        [one] { $count } picture that this computer no longer has
       *[other] { $count } pictures that this computer no longer has
    }
backup_too_many_files = a backup holds at most { $most } files; copy the data folder instead

## Restoring

backup_restore_title = Bring a backup in
backup_restore_about = What is in the backup joins what is here, and nothing is lost on either side. A championship that went on in both places gets the games of both.
backup_restore = Restore…
backup_restore_which = Choose a backup
backup_confirm_title = Restore this backup?
backup_confirm_about = What is in { $file } joins what is on this computer. Nothing here is lost.
backup_confirm = Restore
backup_not_now = Nothing can be restored just now: { $cause }.
backup_added = Added { $things }.
backup_updated = Brought { $things } up to date.
backup_nothing_new = Everything in that backup was here already.
backup_player_twice = There was a { $was } here already. The backup’s is now { $name }.
backup_item_twice = The { $kind } “{ $was }” is different here, so both are kept. The backup’s is “{ $name }”.

## Why a backup is refused. Each follows its name and a colon.

backup_not_one = it is not a Parlour backup
backup_part_missing = a part of it is missing
backup_part_damaged = a { $kind } inside it is damaged ({ $detail })

## The items of $things

backup_players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
backup_championships =
    { $count ->
        [one] 1 championship
       *[other] { $count } championships
    }
backup_quick_runs =
    { $count ->
        [one] 1 run of quick games
       *[other] { $count } runs of quick games
    }
backup_sets =
    { $count ->
        [one] { $count } face set
       *[other] { $count } face sets
    }
backup_packs =
    { $count ->
        [one] { $count } question pack
       *[other] { $count } question packs
    }
