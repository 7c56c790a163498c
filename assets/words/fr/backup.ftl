backup_title = Sauvegarder et restaurer
backup_file_kind = Sauvegardes Parlour
backup_working = En cours…

backup_make_title = Tout mettre à l’abri
backup_make_about = Un seul fichier contient tes joueurs, toutes les parties, tes castings avec leurs photos et tes paquets de questions. Range-le sur une clé USB ou un autre ordinateur.
backup_make = Sauvegarder…
backup_make_where = Enregistrer la sauvegarde
backup_made = Sauvegarde enregistrée sous { $file }. Elle contient { $things }.
backup_made_empty = Sauvegarde enregistrée sous { $file }. Elle ne contient encore rien.
backup_left_out_changes = Il y manque les derniers changements : { $cause }.
backup_left_out = Il y manque : { $what }.
backup_pictures_gone =
    { $count ->
        [one] { $count } image qui n’est plus sur cet ordinateur
       *[other] { $count } images qui ne sont plus sur cet ordinateur
    }
backup_too_many_files = une sauvegarde est limitée à { $most } fichiers ; copie plutôt le dossier de données

backup_restore_title = Récupérer une sauvegarde
backup_restore_about = Son contenu s’ajoute à ce qui est ici, et rien ne se perd. Si un championnat a continué des deux côtés, il reçoit les parties des deux.
backup_restore = Restaurer…
backup_restore_which = Choisir une sauvegarde
backup_confirm_title = Restaurer cette sauvegarde ?
backup_confirm_about = Le contenu du fichier { $file } s’ajoute à celui de cet ordinateur. Rien ne sera perdu.
backup_confirm = Restaurer
backup_not_now = Impossible de restaurer pour l’instant : { $cause }.
backup_added = Ajout : { $things }.
backup_updated = Mise à jour : { $things }.
backup_nothing_new = Tout le contenu de cette sauvegarde était déjà ici.
backup_player_twice = Le nom { $was } était déjà pris. Celui de la sauvegarde devient { $name }.
backup_item_twice = Le { $kind } « { $was } » est différent ici : les deux sont gardés. Celui de la sauvegarde s’appelle « { $name } ».

backup_not_one = ce n’est pas une sauvegarde Parlour
backup_part_missing = il en manque un morceau
backup_part_damaged = un { $kind } y est abîmé ({ $detail })

backup_players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
backup_championships =
    { $count ->
        [one] { $count } championnat
       *[other] { $count } championnats
    }
backup_quick_runs =
    { $count ->
        [one] { $count } série de parties rapides
       *[other] { $count } séries de parties rapides
    }
backup_sets =
    { $count ->
        [one] { $count } casting
       *[other] { $count } castings
    }
backup_packs =
    { $count ->
        [one] { $count } paquet de questions
       *[other] { $count } paquets de questions
    }
