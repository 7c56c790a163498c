players_title = Spieler
players_add_everybody = Trag alle ein, die mitspielen. Parlour merkt sie sich.
players_choose_one = Wähle jemanden, um Name, Farbe oder Gesicht zu ändern.

players_add = Eintragen
players_add_name = Person eintragen
players_new_name = Neuer Name

players_make_face_title = Gesicht malen
players_leave_title = Ohne Speichern verlassen?
players_leave_detail = Deine Änderungen an dieser Person gehen verloren.
players_leave = Verlassen
players_edit_title = Person ändern
players_save = Speichern
players_forget = Person vergessen
players_forgotten = Parlour hat { $name } vergessen. Die bisherigen Spiele bleiben.
players_still_playing = { $name } spielt noch bei „{ $championship }“ mit. Nimm { $name } dort zuerst unter „Regie“ heraus.
players_make_face = Gesicht malen…
players_name = Name
players_little = Kind
players_little_note = Kann noch nicht lesen und spielt mit Bildern und Stimme.
players_somebody_new = Jemand Neues
players_pick_face = Wähle ein Gesicht
players_other_faces = Andere Gesichter
players_face_number = Gesicht { $number }: { $looks }
players_colour = Farbe

maker_surprise = Überrasch mich

maker_choice = { $part }: { $choice }

players_use_photo = Foto nehmen…
players_photo_title = Welches Foto?
players_photo_of = Das Foto von { $name }
players_photo_file = Datei wählen…
players_photo_from_phone = Wer ein Handy hat, kann auch von dort ein Foto senden: unter „Name oder Gesicht ändern“.
players_photo_failed = Mit diesem Foto geht es nicht: { $cause }.

player_words_grandmother = oma omi omama uroma großmutter grossmutter großmama grossmama grosi gran granny grandma nan nana
player_words_grandfather = opa opi opapa uropa großvater grossvater großpapa grosspapa grandpa grandad granddad gramps
player_words_woman = mama mami mutti mutter tante patentante patin frau mum mummy mom mommy aunt auntie
player_words_man = papa papi paps vati vater onkel patenonkel pate herr dad daddy uncle
