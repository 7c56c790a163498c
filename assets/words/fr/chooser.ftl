files_home = Dossier perso
files_desktop = Bureau
files_documents = Documents
files_downloads = Téléchargements
files_pictures = Images
files_computer = Ordinateur

files_replace_detail = Il existe déjà un fichier « { $name } ».
files_replace = Remplacer
files_replace_title = Le remplacer ?
files_unseen = Je ne la vois pas
files_waiting = Choisis dans la fenêtre qui vient de s’ouvrir.

files_ticked =
    { $count ->
        [0] Clique sur un fichier, ou tape son chemin.
        [one] { $count } fichier coché.
       *[other] { $count } fichiers cochés.
    }
files_field = Fichier ou dossier
files_up = ↑ Remonter
files_up_name = Remonter d’un dossier
files_tick_all = Tout cocher
files_tick_none = Tout décocher
files_looking = Recherche…
files_nothing = Rien à choisir ici.
files_save = Enregistrer
files_choose = Choisir
files_saves_as = Sera enregistré sous « { $name } ». Tu peux taper un autre nom au-dessus.
files_chooses_folder = Dossier choisi : « { $name } ».
files_missing = « { $path } » est introuvable.
files_not_a_folder = C’est un fichier. Choisis un dossier.
files_click_first = Clique d’abord sur un fichier.

files_folder = Dossier { $name }
