kind_hunt = Gesichterjagd
kind_today = Gesichter des Tages
setup_together = Alle zusammen
setup_hunt_summary = { $name } fragt zuerst. Findet drei Karten mit möglichst wenigen Fragen.
setup_hunt_note = Parlour hält die Karte, also muss niemand wegsehen.
phone_hunt_under_way = Gerade läuft eine Gesichterjagd.
race_story_together =
    { $games ->
        [one] Ein Spiel, gemeinsam gespielt.
       *[other] { $games } Spiele, gemeinsam gespielt.
    }
hunt_progress = Karte { $number } von { $count }
hunt_faces_up =
    { $count ->
        [one] 1 Gesicht steht
       *[other] { $count } Gesichter stehen
    }
hunt_par = Par { $par }
hunt_holds = Parlour hält die Karte
hunt_answered = { $said } { $answer }
hunt_missed = { $guess } ist es nicht.
hunt_found = { $name } hat { $card } gefunden!
hunt_halved = { $name } hat halbiert
hunt_best_on_offer = Besser ging es nicht, { $name }
hunt_asked_by = Gefragt von { $name }
hunt_split = { $name } teilte sie { $yes } zu { $no }
hunt_guess_cost = { $name } lag daneben: Das kostet { $count }
hunt_guess_warning = Falsch raten kostet zwei, und die Jagd geht weiter.
hunt_score = Gebraucht: { $cost } · Par { $par }
hunt_on_par = Genau Par!
hunt_under_par = { $count } unter Par!
hunt_over_par = { $count } über Par
hunt_none_better = Keine Frage hätte besser sein können.
hunt_better = „{ $said }“ teilte die Gesichter { $yes } zu { $no }. „{ $better }“ hätte sie { $better_yes } zu { $better_no } geteilt.
hunt_needless = „{ $said }“ war unnötig: Da passte nur noch ein Gesicht zu den Antworten.
hunt_best = Beste Fragen: { $names }
hunt_best_many = { $count } teilen sich die besten Fragen
hunt_stars_of =
    { $count ->
        [one] { $name }: 1 Stern
       *[other] { $name }: { $count } Sterne
    }
hunt_next_card = Nächste Karte
hunt_skip = Aussetzen
hunt_skip_named = { $name } setzt aus
hunt_deal_means = Die Jagd beginnt von vorn, mit drei neuen Karten.
hunt_tip = Eine Frage, die auf etwa die Hälfte passt, bringt einen Stern.
hunt_tip_unaided = Frag, was auf etwa die Hälfte passt, und klapp die anderen selbst um.
hunt_replay_holds = { $progress }: Parlour hält { $card }.
rule_together = Alle auf einer Seite
rule_together_words = Parlour hält eine Karte. Reihum fragt oder ratet ihr. Umklappen dürfen alle.
rule_cost = Was eine Karte kostet
rule_cost_words = Eine Frage kostet eins. Falsch raten kostet zwei, für Kinder eins.
rule_par = Par schaffen
rule_par_words = Bei 24 Gesichtern ist Par 5 pro Karte. Ihr gewinnt, wenn drei Karten nicht mehr als ihr Par kosten.
rule_stars = Sterne
rule_stars_words = Eine Frage bringt einen Stern, wenn kein einzelnes Merkmal gleichmäßiger geteilt hätte.
rule_today_words = Jeden Tag drei neue Bretter, für alle dieselben. Du spielst allein, nach dem Aussehen, ohne Tipps.
today_blurb = Jeden Tag drei neue Bretter
today_welcome = Wer spielt?
today_series = Gesichter des Tages: { $name }
today_streak =
    { $count ->
        [0] Bereit zum Spielen
        [one] Bisher 1 Tag
       *[other] { $count } Tage in Folge
    }
today_record = Gespielte Tage: { $days } · Längste Serie: { $best }
today_half_done = Die Runde vom { $day } ist halb gespielt.
today_instead = Lieber die von heute
today_today = heute
today_yesterday = gestern
today_copy = Ergebnis kopieren
today_copied = Kopiert. Füg es in eine Nachricht ein: Es verrät nichts.
today_shared = Parlour · Gesichter des Tages · { $day }
today_weekdays = Mo Di Mi Do Fr Sa So
today_month = { $month } { $year }
today_month_before = Der Monat davor
today_month_after = Der Monat danach
