kind_mystery = Caras Secretas
kind_challenge = Caras Secretas: el Reto
kind_split = Tres Bandos
kind_away = Partida en tablero real

level_easy = Bot Fácil
level_sharp = Bot Astuto
level_perfect = Bot Perfecto
player_stand_in = Jugador { $number }
player_unknown = Alguien

player_colour_coral = Coral
player_colour_sky = Celeste
player_colour_lime = Lima
player_colour_pink = Rosa
player_colour_amber = Ámbar
player_colour_violet = Violeta
player_colour_mint = Menta
player_colour_lemon = Limón
player_colour_aqua = Turquesa
player_colour_silver = Plata

race_goal_none = victorias
race_goal_tonight = gana el líder
race_goal =
    { $target ->
        [1] meta: una
        [2] meta: dos
        [3] meta: tres
        [4] meta: cuatro
        [5] meta: cinco
        [6] meta: seis
        [7] meta: siete
        [8] meta: ocho
        [9] meta: nueve
        [10] meta: diez
       *[other] meta: { $target }
    }

race_heading_none = Victorias
race_heading_tonight = Gana el líder
race_heading_level = Empate en cabeza: se sigue hasta desempatar
race_heading_waits = La corona espera al final de esta partida
race_heading =
    { $target ->
        [1] Meta: una victoria
        [2] Meta: dos victorias
        [3] Meta: tres victorias
        [4] Meta: cuatro victorias
        [5] Meta: cinco victorias
        [6] Meta: seis victorias
        [7] Meta: siete victorias
        [8] Meta: ocho victorias
        [9] Meta: nueve victorias
        [10] Meta: diez victorias
       *[other] Meta: { $target } victorias
    }

race_beat = { $names } venció a { $loser }
race_won =
    { $count ->
        [one] Ganó { $names }
       *[other] Ganaron { $names }
    }

race_wins =
    { $count ->
        [one] { $name }: { $count } victoria
       *[other] { $name }: { $count } victorias
    }
race_score = { $name } { $wins }
race_score_and_more = { $top } y { $more } más
race_story_champion =
    { $games ->
        [one] { $name } gana la corona tras { $games } partida
       *[other] { $name } gana la corona tras { $games } partidas
    }
race_story_leader =
    { $games ->
        [one] { $name } va en cabeza tras { $games } partida
       *[other] { $name } va en cabeza tras { $games } partidas
    }
race_story_two_level =
    { $games ->
        [one] { $names } empatan tras { $games } partida
       *[other] { $names } empatan tras { $games } partidas
    }
race_story_level =
    { $games ->
        [one] { $count } jugadores empatan tras { $games } partida
       *[other] { $count } jugadores empatan tras { $games } partidas
    }

race_champion = ¡{ $name } gana la corona!
race_you_are_champion = ¡La corona es tuya!
race_margin = { $wins }–{ $losses } contra { $loser }
race_record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
player_team = Equipo { $name }

race_match_point = ¡Punto decisivo!
race_decider = ¡La partida decisiva!
race_match_point_for = ¡Punto decisivo para { $names }!
race_match_point_many = ¡Punto decisivo para { $count } jugadores!

award_guess = La jugada más audaz
award_guess_for = Ganó con { $count } caras aún en pie
award_splitter = Divide y vencerás
award_splitter_for =
    { $count ->
        [one] Dividió al grupo una vez
       *[other] Dividió al grupo { $count } veces
    }
award_reader = Pura telepatía
award_reader_for =
    { $count ->
        [one] Eligió la más votada una vez
       *[other] Eligió la más votada { $count } veces
    }
award_giant = Matagigantes
award_giant_for =
    { $count ->
        [one] Venció una vez a quien hoy reina
       *[other] Venció { $count } veces a quien hoy reina
    }
award_quickest = Victoria relámpago
award_quickest_for = Ganó en el turno { $count }
award_streak = En racha
award_streak_for = Ganó { $count } partidas seguidas
award_spirit = Alma libre
award_spirit_for =
    { $count ->
        [one] Votó en solitario una vez
       *[other] Votó en solitario { $count } veces
    }
award_winner = En el marcador
award_winner_for =
    { $count ->
        [one] Ganó una partida
       *[other] Ganó { $count } partidas
    }
award_sport = Espíritu deportivo
award_sport_for =
    { $count ->
        [0] Vino a animar
        [one] Jugó una partida
       *[other] Jugó { $count } partidas
    }
award_to = { $name }: { $title }
