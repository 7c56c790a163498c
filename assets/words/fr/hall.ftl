hall_title = Palmarès
hall_backup = Sauvegardes
hall_champions = Champions
hall_players = Joueurs
hall_questions = Top questions
hall_past = Championnats et parties rapides
hall_loading = On feuillette tes parties…
hall_empty = Rien pour l’instant
hall_empty_about = Termine une partie : Champions, records et meilleures questions s’afficheront ici.

hall_no_champion = Pas encore de champion
hall_no_champion_about = Qui gagne un championnat contre d’autres personnes aura son nom ici.
hall_reigning = Champion en titre
hall_most_titles = Record de titres
hall_most_wins = Record de victoires
hall_most_in_a_row = Plus longue série
hall_nobody = Personne
hall_best_nobody = { $label } : personne pour l’instant
hall_best_shared = { $count } joueurs à égalité

hall_career =
    { $titles ->
        [one] { $name } : { $titles } titre, { $form }
       *[other] { $name } : { $titles } titres, { $form }
    }
hall_form =
    { $won ->
        [one] { $won } victoire sur { $played }
       *[other] { $won } victoires sur { $played }
    }
hall_against_computer = Contre l’ordinateur : { $form }
hall_titles = Titres
hall_games_won = Victoires
hall_best_streak = Meilleure série
hall_streak = Série en cours
hall_head_to_head = Face-à-face
hall_head_to_head_about = Les parties jouées ensemble et gagnées par un seul des deux
hall_no_rivals = Aucun pour l’instant.

hall_no_splits = Pas encore de grand débat
hall_no_splits_about = Dans Avis partagés, les questions qui décrochent le bonus s’affichent ici.
hall_splits_about = Les questions qui ont le mieux divisé le groupe.
hall_split = { $question } Votes : { $a }, { $b } et { $c }. Posée par { $name } ({ $day }).

hall_series_not_opened = Impossible d’ouvrir ce championnat
hall_choose_game = Choisis une partie à revoir
hall_game_won =
    { $count ->
        [one] Partie { $number } : { $names } a gagné
       *[other] Partie { $number } : { $names } ont gagné
    }
hall_game_unscored = Sans résultat
hall_plot_target = Objectif du titre
hall_plot_games = Partie
hall_plot_more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
hall_plot_won =
    { $count ->
        [0] { $name } n’a gagné aucune partie
        [one] { $name } a gagné la partie { $numbers }
       *[other] { $name } a gagné les parties { $numbers }
    }

replay_not_shown = Impossible d’afficher cette partie
replay_start = Début
replay_previous = Précédent
replay_next = Suivant
replay_end = Fin
replay_step = Étape { $number } sur { $count }
replay_looking_for = Cherche
replay_board =
    { $count ->
        [one] { $name } cherche { $sought }, avec { $count } visage debout
       *[other] { $name } cherche { $sought }, avec { $count } visages debout
    }
replay_save_sheet = Exporter les scores…
replay_sheet_where = Enregistrer la feuille de scores
replay_sheet_kind = Feuille de scores
replay_sheet_name = Scores - { $series }
replay_sheet_saved = Feuille de scores enregistrée sous { $file }
replay_sheet_not_saved = La feuille de scores n’a pas été enregistrée. { $cause }
