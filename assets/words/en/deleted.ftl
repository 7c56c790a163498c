### Recently deleted.

deleted_title = Recently deleted
deleted_empty = Nothing here
deleted_about = Cards, photos, face sets, question packs and championships wait here until you bring them back or delete them for good.
deleted_choose = Click what you want
deleted_restore = Bring back
deleted_purge = Delete for good…
deleted_purge_all = Delete all for good…

## What each thing was. The kinds are one short line on a tile.

deleted_photo = A photo
deleted_kind_card = Card from { $set }
deleted_kind_replaced = Old picture, { $set }
deleted_kind_photo = No longer used
deleted_kind_set = Face set
deleted_kind_pack = Question pack
deleted_kind_championship = Championship
deleted_kind_quick = Quick games
deleted_kind_spare = Spare copy
deleted_kind_unreadable = Cannot be opened
deleted_when =
    { $when ->
        [today] Deleted today
        [yesterday] Deleted yesterday
       *[other] Deleted { $date }
    }
deleted_about_replaced = Bringing it back swaps it with the picture that the card has now.
deleted_about_photo = It comes back as a card in “{ $set }”.
deleted_about_spare = This was changed in two places, and Parlour has sorted that out. The spare copy is no longer needed.
deleted_about_unreadable = It is damaged, or was made by a newer Parlour or another program.

## Bringing back. $cause is a whole message, or after a colon a clause.

deleted_photos_set = Photos brought back
deleted_back = “{ $name }” is back.
deleted_cards_back =
    { $count ->
        [one] { $names } is back in “{ $set }”.
       *[other] { $names } are back in “{ $set }”.
    }
deleted_photos_back =
    { $count ->
        [one] The photo is now a card in “{ $set }”.
       *[other] { $count } photos are now cards in “{ $set }”.
    }
deleted_many_back = They are back where they belong.
deleted_not_back = “{ $name }” could not be brought back. { $cause }
deleted_set_full = “{ $set }” is full. Remove a face from it first.
deleted_unsaved = Nothing can be brought back until Parlour can save again: { $cause }.

## Deleting for good. $count is at least 2.

deleted_confirm_one = Delete “{ $name }” for good?
deleted_confirm_several = Delete these { $count } things for good?
deleted_confirm_detail = This cannot be undone. Photos are removed from this computer, unless another card, a player or a saved game still uses them.
deleted_confirm_yes = Yes, delete for good
deleted_purged = Deleted for good.
deleted_not_purged = Not everything could be deleted. { $cause }
