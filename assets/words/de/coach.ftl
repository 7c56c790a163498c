coach_title = Der Coach
coach_percent = { $number } %
coach_meter = Siegchance: { $first } { $ours }, { $second } { $theirs }
coach_exact = Noch { $ours } gegen { $theirs }. Die Siegchance, wenn beide perfekt spielen.
coach_close = Noch { $ours } gegen { $theirs }. Die ungefähre Siegchance, wenn beide perfekt spielen.
coach_by_flips = Es zählen die Gesichter, die bei { $name } noch stehen.
coach_by_both_flips = Es zählen die Gesichter, die bei euch beiden noch stehen.
coach_hint = Gib mir einen Tipp
coach_hint_spoken = Tipp: { $advice } { $reason }

hint_guess = Rate: { $choice }.
hint_or_pair = { $rest } – oder { $last }
hint_guess_any = Rate eins von den { $count }, die übrig sind.
hint_only_standing =
    { $game ->
       *[classic] Sonst steht kein Gesicht mehr.
        [challenge] Sonst steht kein Paar mehr.
    }
hint_only_fitting =
    { $game ->
       *[classic] Kein anderes Gesicht passt zu den Antworten.
        [challenge] Kein anderes Paar passt zu den Antworten.
    }
hint_own_card =
    { $game ->
       *[classic] { $reason } Hast du aber selbst eins der beiden, dann rate das andere!
        [challenge] { $reason } Hast du aber selbst ein Gesicht aus einem Paar, dann rate das andere Paar!
    }
hint_own_hand = Was du selbst auf der Hand hast, schließt den Rest aus.
hint_ask = Bei Ja noch { $yes }, bei Nein noch { $no }. { $why }
hint_even = Gleichmäßiger geht es nicht.
hint_bold = Halbe-halbe wäre hier zu langsam. Mut lohnt sich!
hint_as_good = Bei diesem Stand ist das so gut wie halbe-halbe.
hint_closest = Näher an halbe-halbe kommt der Coach nicht.
hint_gamble_forgiven = Raten klappt in 1 von { $count } Fällen, und ein Fehler kostet dich nur den Zug.
hint_gamble_last_turn =
    { $game ->
       *[classic] Drüben steht nur noch ein Gesicht, das ist vielleicht dein letzter Zug. Raten klappt in 1 von { $count } Fällen.
        [challenge] Drüben steht nur noch ein Paar, das ist vielleicht dein letzter Zug. Raten klappt in 1 von { $count } Fällen.
    }
hint_gamble_behind = Du liegst weit zurück. Raten klappt in 1 von { $count } Fällen, mit Fragen gewinnst du nur zu { $chance }.

review_open = Spielanalyse
review_title = Die Analyse vom Coach
review_not_replayed = Die Züge dieses Spiels ließen sich nicht nachspielen.
review_right = Richtig
review_wrong = Falsch
review_gave_up = Aufgegeben
review_asked = Vorher { $before }, nach dem „{ $answer }“ noch { $left }. Siegchance: { $chance }.
review_guessed = { $answer }. Übrig: { $before }.
review_gave_up_with = Übrig: { $before }.
review_turn_caption = Zug { $number } · { $name }
review_better = Besser
review_good = Ein guter Zug.
review_good_why = Der Coach kennt keinen, der öfter gewinnt.
review_keep_on = Niemals aufgeben!
review_keep_on_why = Auch wer blind rät, kann gewinnen.
review_unclear = Schwer zu sagen.
review_unclear_why = Die stehenden Gesichter verraten nicht, was der Zug wert war.
review_note = { $caption }, Siegchance { $chance }: { $headline } { $words }
review_plot_title = Siegchance von { $name }
review_plot_spoken = Siegchance von { $name }, Zug um Zug: { $chances }
review_ahead = { $name } vorn
review_exact = Bei perfektem Spiel ab dem jeweiligen Zug
review_close = Ungefähr, bei perfektem Spiel ab dem jeweiligen Zug
review_turns = Zug um Zug
review_turn = Zug { $number }, { $name }: { $played }.
review_turn_mistake = Zug { $number }, { $name }: { $played }. Es gab einen besseren Zug.
review_costliest = Größter Patzer von { $name }
review_cost = Zug { $number }, von { $from } auf { $to }: { $said }
review_no_mistake = Kein Patzer von { $name }
review_no_move = Kein Zug, den der Coach bewerten konnte.
review_earned = Ein verdienter Sieg.
review_none_seen = Der Coach hat jedenfalls keinen gesehen.
review_unlucky = Das war einfach Pech.
review_aloud = Laut gefragt: vorher { $before }, danach { $left }. Siegchance: { $chance }.
