win_to_room =
    { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } teilen sich den Sieg!
    }
win_to_winner =
    { $count ->
        [one] Du gewinnst!
       *[other] Ihr teilt euch den Sieg!
    }
win_to_loser =
    { $count ->
        [one] { $names } gewinnt
       *[other] { $names } teilen sich den Sieg
    }
win_shared_by_many = Gleich { $count } teilen sich den Sieg
win_with_points =
    { $count ->
        [one] { $names } gewinnt mit { $points } Punkten!
       *[other] { $names } teilen sich den Sieg mit je { $points } Punkten!
    }
win_on_a_sheet =
    { $count ->
        [0] Keine Frage hat gezählt, also gewinnt niemand.
        [one] { $names } gewinnt.
       *[other] { $names } teilen sich den Sieg.
    }
told_game_over = Spielende. { $result }
told_asks = { $name } fragt

told_turn = { $name } ist dran
told_answers = { $name } antwortet
told_question_of = { $name } fragt

told_now = Jetzt: { $headline }.
told_now_asked = Jetzt: { $headline }. { $question }
told_now_after = Jetzt: { $headline }. { $latest }.

told_keep_secret = Nicht verraten!
told_nearly_ready = Gleich geht’s los
told_your_turn = Du bist dran
told_with = Du spielst mit { $names }
told_ask_instead = Für { $name } fragen
told_is_answering = { $name } antwortet
told_flip_faces = Gesichter umklappen
told_is_flipping = { $name } klappt um
told_having_a_look = { $name } schaut gerade nach.
told_answer_aloud = Antworte { $name } laut.
told_thinking = { $name } überlegt.
told_look_up = Schau zum großen Bildschirm!
told_said_yes = „{ $question }“ Du hast Ja gesagt.
told_said_no = „{ $question }“ Du hast Nein gesagt.

told_waiting_look = Wir warten noch auf { $names }…
told_waiting_aloud = { $name } fragt laut und klappt am Handy um.
told_waiting_question =
    { $player ->
        [phone] { $name } wählt am Handy eine Frage…
       *[computer] { $name } wählt eine Frage…
    }
told_waiting_answer =
    { $player ->
        [phone] { $name } antwortet am Handy…
       *[computer] { $name } antwortet…
    }
told_waiting_flips =
    { $player ->
        [phone] { $name } klappt am Handy um…
       *[computer] { $name } klappt um…
    }

told_faces_up =
    { $count ->
        [one] { $count } steht noch · bei { $name } { $theirs }
       *[other] { $count } stehen noch · bei { $name } { $theirs }
    }
told_faces_up_of =
    { $count ->
        [one] { $name }: noch { $count }
       *[other] { $name }: noch { $count }
    }
told_faces =
    { $count ->
        [one] { $count } Gesicht
       *[other] { $count } Gesichter
    }
told_pairs =
    { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
told_flipped =
    { $count ->
        [0] Nichts umgeklappt
       *[other] { $count } umgeklappt
    }
told_logged_aloud =
    { $count ->
        [0] { $name } hat nichts umgeklappt
        [one] { $name } hat eins umgeklappt
       *[other] { $name } hat { $count } umgeklappt
    }
told_miss = Nein, nicht { $guess }! Das kostet { $name } nur den Zug.
told_miss_raised = { $miss } Ein paar Gesichter stehen wieder auf.
told_guessed = { $guess } geraten
told_logged = { $name }: { $said } { $answer }
told_logged_miss = { $name } hat { $guess } geraten: falsch

told_right_guess = { $winner } hat { $guess } geraten. Richtig!
told_wrong_guess = { $loser } hat { $guess } geraten. Richtig wäre: { $held }.
told_gave_up = { $loser } hat aufgegeben.
told_misflip = { $loser } hat { $face } bei Frage { $number } umgeklappt („{ $said }“ { $answer }).
told_misflip_aloud = { $loser } hat { $face } im { $number }. Zug umgeklappt.
told_misflip_some_time = { $loser } hatte { $face } umgeklappt.
told_misflip_at_start = { $loser } hat { $face } schon vor der ersten Frage umgeklappt.

advice_muddled = Kein Gesicht passt zu allen Antworten, da ist wohl ein Merkmal falsch zugeordnet. Fang neu an und frag nach Namen.
advice_unaided = Klapp alle um, die nicht zur Antwort passen.
advice_keep_in_mind = Mehr lässt sich noch nicht umklappen. Gut merken!
advice_all_down = Alle, die nicht passen, sind umgeklappt.
advice_named = Du kannst { $names } umklappen.
advice_counted = Du kannst { $count } Gesichter umklappen.
advice_together_named = Mit allen Antworten zusammen kannst du { $names } umklappen.
advice_together_counted = Mit allen Antworten zusammen kannst du { $count } Gesichter umklappen.
advice_own_words_yes = Klapp alle um, auf die das nicht zutrifft.
advice_own_words_no = Klapp alle um, auf die das zutrifft.
advice_own_words_neither = Das verrät nur etwas über eine der beiden. Damit allein kannst du nichts umklappen.

advice_both_yes = Es gilt für beide. Wer nicht dazu passt, ist raus. { $what }
advice_either_no = Es gilt für keine der beiden. Wer dazu passt, ist raus. { $what }
advice_either_yes = Es gilt für mindestens eine, bei der anderen ist alles offen. { $what }
advice_both_no = Für mindestens eine gilt es nicht, bei der anderen ist alles offen. { $what }

advice_leaves = Bei Ja noch { $yes } · bei Nein { $no }
advice_leaves_pairs =
    { $yes ->
        [one] Bei Ja noch { $yes } Paar · bei Nein { $no }
       *[other] Bei Ja noch { $yes } Paare · bei Nein { $no }
    }
advice_guess_takes_a_turn = Raten ist ein eigener Zug, und in diesem hast du schon umgeklappt.
advice_guess_costs = Rätst du falsch, ist dein Zug vorbei.
advice_guess_loses = Rätst du falsch, hast du verloren.

told_question = Frage { $number } von { $count }
told_round = Runde { $round } von { $rounds } · Frage { $number } von { $count }
told_final_scores = Endstand
told_card_a = Orange
told_card_b = Grün
told_card_c = Lila
told_your_question = Deine Frage
told_too_few = Wir warten, bis ihr zu dritt seid
told_asker_is_out = { $name } macht Pause
told_choosing = { $name } wählt eine Frage
told_join_next = Ab der nächsten Frage bist du dabei
told_all_voted = Alle haben abgestimmt. Schau zum großen Bildschirm!
told_awaited = Wir warten auf { $names }.
told_you = dich
told_awaited_many = Es fehlen noch { $count } Stimmen.
told_next = Weiter: { $name } fragt
told_next_me = Weiter: Ich frage
told_see_winner = Wer gewinnt?
told_pass = Passen
told_pass_last = Passen, zum Endstand
told_skip = Ohne { $name }
told_drop = Frage streichen
told_reveal_now = Jetzt auflösen
told_finish = Das Spiel hier beenden

told_split = Bonus! { $asker } +{ $bonus }.
told_split_why = Keine Antwort hat mehr als die Hälfte der { $voters } Stimmen.
told_hangs_on = Alles hängt an { $name }…
told_no_lead = Noch hat niemand Punkte
told_takes_lead = { $name } geht in Führung
told_keeps_lead = { $name } bleibt vorn
told_share_lead = { $names } führen gemeinsam
told_many_share_lead = Gleich { $count } führen gemeinsam
told_near_miss = So knapp! Kein Bonus für { $asker }.
told_majority = Kein Bonus für { $asker }.
told_majority_why = { $letter } hat { $count } von { $voters } Stimmen, also mehr als die Hälfte.
told_unanimous = Zu leicht! { $asker } geht leer aus.
told_unanimous_why = Alle haben dasselbe gewählt: je { $voters } Punkte. Nur wer gefragt hat, bekommt nichts.
told_pick = +{ $points }
told_pick_alone = allein: 0
told_pick_too_easy = gefragt: 0
told_reason = { $count } haben { $letter } gewählt: +{ $count }.
told_reason_alone = Sonst hat niemand { $letter } gewählt: 0.
told_reason_too_easy = Alle haben dasselbe gewählt. Wer gefragt hat, geht leer aus.
told_reason_bonus = { $pick } Die Frage hat die Gruppe gespalten: +{ $bonus } Bonus.
told_no_vote = Keine Stimme, keine Punkte.
told_no_votes = Keine Stimme, keine Punkte: { $names }
told_company = Du denkst wie { $names }.
told_alike = { $names } dachten gleich, { $times } von { $count } Mal.
told_best_split = Am besten gespalten, { $a }:{ $b }:{ $c }: { $question }
told_points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }

replay_under_way = Dieses Spiel läuft noch, darum sind Karten und Stimmen geheim.
replay_no_moves = Von diesem Spiel ist nur das Ergebnis bekannt.
replay_left = Hier endete das Spiel, ohne Wertung.

replay_holds = { $name } hat { $hand }.
replay_asks = { $name } fragt: { $question }
replay_yes = { $question } { $name } sagt Ja.
replay_no = { $question } { $name } sagt Nein.
replay_withdraws = { $name } nimmt die Frage zurück.
replay_takes_back = { $name } nimmt die Antwort zurück.
replay_guesses = { $name } rät: { $guess }.
replay_misses = { $name } rät: { $guess }. Falsch, aber das kostet nur den Zug.
replay_passes = { $name } fragt laut und klappt nichts um.
replay_thinks_again = { $name } überlegt es sich anders. Übrig: { $left }.
replay_flips_down = { $name } klappt { $down } um. Übrig: { $left }.
replay_flips_up = { $name } stellt { $up } wieder auf. Übrig: { $left }.
replay_flips_both = { $name } klappt { $down } um und stellt { $up } wieder auf. Übrig: { $left }.
replay_many_faces = { $count } Gesichter

replay_asks_in_round = { $name } fragt in Runde { $round }.
replay_votes_in = Die Stimmen sind da: { $a } für A, { $b } für B und { $c } für C.
replay_corrected =
    { $letter ->
        [none] Die Stimme von { $name } wird gelöscht.
       *[other] Die Stimme von { $name } wird in { $letter } geändert.
    }
replay_taken_back = Die Frage wird zurückgenommen.
replay_dropped = Die Frage wird gestrichen und zählt nicht.
replay_steps_out = { $name } macht Pause.
replay_steps_in = { $name } steigt ein.
