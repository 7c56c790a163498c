hall_title = Ruhmeshalle
hall_backup = Sichern, laden
hall_champions = Champions
hall_players = Spieler
hall_questions = Beste Fragen
hall_past = Turniere und Einzelspiele
hall_loading = Eure Spiele werden gesichtet…
hall_empty = Noch ganz leer hier
hall_empty_about = Spielt ein Spiel zu Ende, dann sammeln sich hier Champions, Rekorde und die besten Fragen.

hall_no_champion = Noch kein Champion
hall_no_champion_about = Wer ein Turnier gegen andere Menschen gewinnt, kommt hierher.
hall_reigning = Aktueller Champion
hall_most_titles = Meiste Titel
hall_most_wins = Meiste Siege
hall_most_in_a_row = Längste Serie
hall_nobody = Noch niemand
hall_best_nobody = { $label }: noch niemand
hall_best_shared = { $count } liegen gleichauf

hall_career = { $name }: { $titles } Titel, { $form }
hall_form = { $won } von { $played } gewonnen
hall_against_computer = Gegen den Computer: { $form }
hall_titles = Titel
hall_games_won = Siege
hall_best_streak = Längste Serie
hall_streak = Aktuelle Serie
hall_head_to_head = Im Vergleich
hall_head_to_head_about = Spiele, bei denen beide dabei waren, aber nur eine Seite gewann
hall_no_rivals = Noch keine.

hall_no_splits = Noch keine Bonusfragen
hall_no_splits_about = Bringt bei Dreierlei eine Frage den Bonus, kommt sie hierher.
hall_splits_about = Diese Fragen haben die Gruppe am gleichmäßigsten gespalten.
hall_split = { $question } Stimmen: { $a }, { $b } und { $c }. Gefragt von { $name }, { $day }.

hall_series_not_opened = Dieses Turnier lässt sich nicht öffnen
hall_choose_game = Wähle ein Spiel zum Ansehen
hall_game_won =
    { $count ->
        [one] Spiel { $number }: { $names } gewinnt
       *[other] Spiel { $number }: { $names } gewinnen
    }
hall_game_unscored = Nicht gewertet
hall_plot_target = Nötige Siege
hall_plot_games = Spiel
hall_plot_more = und noch { $count }
hall_plot_won =
    { $count ->
        [0] { $name } hat kein Spiel gewonnen
        [one] { $name } hat Spiel { $numbers } gewonnen
       *[other] { $name } hat die Spiele { $numbers } gewonnen
    }

replay_not_shown = Dieses Spiel lässt sich nicht zeigen
replay_start = Anfang
replay_previous = Davor
replay_next = Danach
replay_end = Ende
replay_step = Schritt { $number } von { $count }
replay_looking_for = Gesucht
replay_board =
    { $count ->
        [one] { $name } sucht { $sought }, { $count } Gesicht steht noch
       *[other] { $name } sucht { $sought }, { $count } Gesichter stehen noch
    }
replay_save_sheet = Punktetabelle speichern…
replay_sheet_where = Punktetabelle speichern
replay_sheet_kind = Punktetabelle
replay_sheet_name = { $series } Punkte
replay_sheet_saved = Die Punktetabelle ist gespeichert als { $file }
replay_sheet_not_saved = Die Punktetabelle wurde nicht gespeichert. { $cause }
