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
players_still_playing = { $name } is still playing in “{ $championship }”. To forget them, first let them leave it, under Host.
players_make_face = Make my face…
players_name = Name
players_little = Little one
players_little_note = Cannot read yet, so plays with pictures and the voice.
players_somebody_new = Somebody new
players_pick_face = Pick a face
players_other_faces = Other faces
players_face_number = Face { $number }: { $looks }
players_colour = Colour

## The face maker. A choice is read out as “Headwear: bowler”.

maker_surprise = Surprise me

maker_choice = { $part }: { $choice }


## A photo as a player's face

players_use_photo = Use a photo…
players_photo_title = Which photo?
players_photo_of = The photo of { $name }
players_photo_file = Choose a file…
players_photo_from_phone = A player with a phone can also send a photo from there, under “Change my name or face”.
players_photo_failed = That photo cannot be used: { $cause }.

## Never shown. A new player whose name begins with one of these words gets a face to match.
## In lower case, on one line.

player_words_grandmother = gran granny grandma nan nana
player_words_grandfather = grandpa grandad granddad gramps
player_words_woman = mum mummy mom mommy mama aunt auntie
player_words_man = dad daddy papa uncle
