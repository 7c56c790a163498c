kind_mystery = Visages mystères
kind_challenge = Défi Visages mystères
kind_split = Avis partagés
kind_away = Partie sur un vrai plateau

level_easy = Robot facile
level_sharp = Robot malin
level_perfect = Robot parfait
player_stand_in = Joueur { $number }
player_unknown = Quelqu’un

player_colour_coral = Corail
player_colour_sky = Ciel
player_colour_lime = Anis
player_colour_pink = Rose
player_colour_amber = Ambre
player_colour_violet = Violet
player_colour_mint = Menthe
player_colour_lemon = Citron
player_colour_aqua = Lagon
player_colour_silver = Argent

race_goal_none = victoires
race_goal_tonight = qui mène gagne
race_goal =
    { $target ->
        [1] en une victoire
        [2] premier à deux
        [3] premier à trois
        [4] premier à quatre
        [5] premier à cinq
        [6] premier à six
        [7] premier à sept
        [8] premier à huit
        [9] premier à neuf
        [10] premier à dix
       *[other] premier à { $target }
    }

race_heading_none = Victoires
race_heading_tonight = Qui mène gagne
race_heading_level = Égalité en tête : on joue pour se départager
race_heading_waits = La couronne attend la fin de cette partie
race_heading =
    { $target ->
        [1] En une victoire
        [2] Premier à deux
        [3] Premier à trois
        [4] Premier à quatre
        [5] Premier à cinq
        [6] Premier à six
        [7] Premier à sept
        [8] Premier à huit
        [9] Premier à neuf
        [10] Premier à dix
       *[other] Premier à { $target }
    }

race_beat = { $names } a battu { $loser }
race_won =
    { $count ->
        [one] { $names } a gagné
       *[other] { $names } ont gagné
    }

race_wins =
    { $count ->
        [one] { $name } : { $count } victoire
       *[other] { $name } : { $count } victoires
    }
race_score = { $name } { $wins }
race_score_and_more =
    { $more ->
        [one] { $top } et { $more } autre
       *[other] { $top } et { $more } autres
    }
race_story_champion =
    { $games ->
        [one] { $name } remporte le titre en { $games } partie
       *[other] { $name } remporte le titre en { $games } parties
    }
race_story_leader =
    { $games ->
        [one] { $name } mène après { $games } partie
       *[other] { $name } mène après { $games } parties
    }
race_story_two_level =
    { $games ->
        [one] { $names } sont à égalité après { $games } partie
       *[other] { $names } sont à égalité après { $games } parties
    }
race_story_level =
    { $games ->
        [one] { $count } joueurs à égalité après { $games } partie
       *[other] { $count } joueurs à égalité après { $games } parties
    }

race_champion = { $name } remporte le titre !
race_you_are_champion = Tu remportes le titre !
race_margin = { $wins } à { $losses } contre { $loser }
race_record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
player_team = Équipe { $name }

race_match_point = Balle de match !
race_decider = La belle !
race_match_point_for = Balle de match pour { $names } !
race_match_point_many = Balle de match pour { $count } joueurs !

award_guess = Le plus beau pari
award_guess_for = A gagné avec encore { $count } visages debout
award_splitter = L’art de diviser
award_splitter_for = A divisé le groupe { $count } fois
award_reader = Le sixième sens
award_reader_for = A trouvé le choix du groupe { $count } fois
award_giant = La bête noire
award_giant_for = A battu le champion { $count } fois
award_quickest = La victoire éclair
award_quickest_for = A gagné au tour { $count }
award_streak = La belle série
award_streak_for = A gagné { $count } parties de suite
award_spirit = L’esprit libre
award_spirit_for = A voté en solo { $count } fois
award_winner = Le goût de la victoire
award_winner_for =
    { $count ->
        [one] A gagné { $count } partie
       *[other] A gagné { $count } parties
    }
award_sport = Le fair-play
award_sport_for =
    { $count ->
        [0] A encouragé les autres
        [one] A joué { $count } partie
       *[other] A joué { $count } parties
    }
award_to = { $name } : { $title }
