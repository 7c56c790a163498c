kind_mystery = Rätselköpfe
kind_challenge = Rätselköpfe-Challenge
kind_split = Dreierlei
kind_away = Spiel am echten Brett

level_easy = Übungs-Bot
level_sharp = Profi-Bot
level_perfect = Meister-Bot
player_stand_in = Gast { $number }
player_unknown = Jemand

player_colour_coral = Koralle
player_colour_sky = Himmel
player_colour_lime = Limette
player_colour_pink = Pink
player_colour_amber = Honig
player_colour_violet = Violett
player_colour_mint = Minze
player_colour_lemon = Zitrone
player_colour_aqua = Türkis
player_colour_silver = Silber

race_goal_none = Siege
race_goal_tonight = wer führt, siegt
race_goal =
    { $target ->
        [1] Ziel: ein Sieg
        [2] Ziel: zwei Siege
        [3] Ziel: drei Siege
        [4] Ziel: vier Siege
        [5] Ziel: fünf Siege
        [6] Ziel: sechs Siege
        [7] Ziel: sieben Siege
        [8] Ziel: acht Siege
        [9] Ziel: neun Siege
        [10] Ziel: zehn Siege
       *[other] Ziel: { $target } Siege
    }

race_heading_none = Siege
race_heading_tonight = Wer führt, siegt
race_heading_level = Gleichstand: weiter, bis jemand allein führt
race_heading_waits = Die Krone wartet, bis dieses Spiel aus ist
race_heading =
    { $target ->
        [1] Ziel: ein Sieg
        [2] Ziel: zwei Siege
        [3] Ziel: drei Siege
        [4] Ziel: vier Siege
        [5] Ziel: fünf Siege
        [6] Ziel: sechs Siege
        [7] Ziel: sieben Siege
        [8] Ziel: acht Siege
        [9] Ziel: neun Siege
        [10] Ziel: zehn Siege
       *[other] Ziel: { $target } Siege
    }

race_beat = { $names } besiegt { $loser }
race_won =
    { $count ->
        [one] { $names } gewinnt
       *[other] { $names } gewinnen
    }

race_wins =
    { $count ->
        [one] { $name }: { $count } Sieg
       *[other] { $name }: { $count } Siege
    }
race_score = { $name } { $wins }
race_score_and_more = { $top } und noch { $more }
race_story_champion =
    { $games ->
        [one] { $name } ist nach einem Spiel Champion
       *[other] { $name } ist nach { $games } Spielen Champion
    }
race_story_leader =
    { $games ->
        [one] { $name } führt nach einem Spiel
       *[other] { $name } führt nach { $games } Spielen
    }
race_story_two_level =
    { $games ->
        [one] { $names } liegen nach einem Spiel gleichauf
       *[other] { $names } liegen nach { $games } Spielen gleichauf
    }
race_story_level =
    { $games ->
        [one] Nach einem Spiel liegen { $count } gleichauf
       *[other] Nach { $games } Spielen liegen { $count } gleichauf
    }

race_champion = { $name } ist Champion!
race_you_are_champion = Du bist Champion!
race_margin = { $wins }:{ $losses } gegen { $loser }
race_record =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }
player_team = Team { $name }

race_match_point = Matchball!
race_decider = Das Entscheidungsspiel!
race_match_point_for = Matchball für { $names }!
race_match_point_many = Matchball für gleich { $count }!

award_guess = Mutig geraten
award_guess_for = Gewonnen, als noch { $count } Gesichter standen
award_splitter = Knifflig gefragt
award_splitter_for =
    { $count ->
        [one] Einmal die Gruppe gespalten
       *[other] { $count }-mal die Gruppe gespalten
    }
award_reader = Der sechste Sinn
award_reader_for =
    { $count ->
        [one] Einmal die beliebteste Antwort gewählt
       *[other] { $count }-mal die beliebteste Antwort gewählt
    }
award_giant = Favoritenschreck
award_giant_for =
    { $count ->
        [one] Einmal den Champion besiegt
       *[other] { $count }-mal den Champion besiegt
    }
award_quickest = Der Blitzsieg
award_quickest_for = Im { $count }. Zug gewonnen
award_streak = Die Siegesserie
award_streak_for = { $count } Spiele in Folge gewonnen
award_spirit = Der eigene Kopf
award_spirit_for =
    { $count ->
        [one] Einmal allein mit einer Antwort
       *[other] { $count }-mal allein mit einer Antwort
    }
award_winner = Stark gespielt
award_winner_for =
    { $count ->
        [one] Ein Spiel gewonnen
       *[other] { $count } Spiele gewonnen
    }
award_sport = Mit Herz dabei
award_sport_for =
    { $count ->
        [0] Zugeschaut und mitgefiebert
        [one] Einmal mitgespielt
       *[other] { $count }-mal mitgespielt
    }
award_to = { $name }: { $title }
