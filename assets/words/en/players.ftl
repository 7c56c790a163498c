### The household’s players, and the face maker.

## The list, and adding a name

players_title = Players
players_add_everybody = Add everybody who plays, and Parlour will remember them.
players_choose_one = Choose somebody to change their name, colour or face.

players_add = Add
players_add_name = Add player
players_new_name = New player’s name

## Editing a player

players_make_face_title = Make a face
players_leave_title = Leave without saving?
players_leave_detail = Your changes to this player will be lost.
players_leave = Leave
players_edit_title = Edit player
players_save = Save
players_forget = Forget this player
players_forgotten = { $name } is forgotten. Their past games are kept.
players_make_face = Make my face…
players_name = Name
players_colour = Colour
players_borrow_face = Or borrow a face
players_face_of = { $name }’s face

## The face maker. A choice is read out as “Hat: bowler”.

maker_surprise = Surprise me

maker_choice = { $part }: { $choice }

