players_title = Joueurs
players_add_everybody = Ajoute tous ceux qui jouent : Parlour s’en souviendra.
players_choose_one = Choisis quelqu’un pour changer son nom, sa couleur ou son visage.

players_add = Ajouter
players_add_name = Nouveau joueur
players_new_name = Nom du nouveau joueur

players_make_face_title = Créer un visage
players_leave_title = Quitter sans valider ?
players_leave_detail = Tes changements sur ce joueur seront perdus.
players_leave = Quitter
players_edit_title = Modifier le joueur
players_save = Valider
players_forget = Oublier ce joueur
players_forgotten = Parlour a oublié { $name }, mais garde ses anciennes parties.
players_still_playing = { $name } joue encore dans « { $championship } ». Il faut d’abord quitter ce championnat, dans « Hôte ».
players_make_face = Créer mon visage…
players_name = Nom
players_little = Junior
players_little_note = Ne lit pas encore, et joue donc avec les images et la voix.
players_somebody_new = Quelqu’un d’autre
players_pick_face = Choisis un visage
players_other_faces = Autres visages
players_face_number = Visage { $number } : { $looks }
players_colour = Couleur

maker_surprise = Surprise !

maker_choice = { $part } : { $choice }

players_use_photo = Mettre une photo…
players_photo_title = Quelle photo ?
players_photo_of = Photo : { $name }
players_photo_file = Choisir un fichier…
players_photo_from_phone = On peut aussi envoyer une photo depuis son téléphone, avec « Changer de nom ou de visage ».
players_photo_failed = Impossible d’utiliser cette photo : { $cause }.

player_words_grandmother = mamie mamy mami mémé mémère mamoune maminou grand-mère grand-maman bonne-maman gran granny grandma nan nana
player_words_grandfather = papi papy pépé pépère papet grand-père grand-papa bon-papa grandpa grandad granddad gramps
player_words_woman = maman mère tata tatie taty tante tantine matante marraine belle-maman madame mum mummy mom mommy mama aunt auntie
player_words_man = papa père papounet tonton oncle mononcle parrain beau-papa monsieur dad daddy uncle
