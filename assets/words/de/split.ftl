split_scores = Punkte
split_correct = Stimme ändern
split_correct_which = Frage
split_who_is_in = Wer spielt mit?
split_place = Platz { $rank }: { $name }
split_line = Geht es über diese Linie, verliert { $asker } den Bonus
split_see_votes = Zu den Stimmen
split_see_scores = Zu den Punkten

host_title = Regie
split_by_keyboard = Reihum per Tastatur abstimmen
split_by_paper = Per Zettel abstimmen
split_edit = Frage ändern

split_turn_to_ask = Jetzt fragt { $name }
split_prompt = { $name }, welche Frage spaltet die Gruppe?
split_little_prompt = { $name }, such dir eine Frage aus!
split_bring_somebody = { $cause } Holt unter „Regie“ jemanden dazu.
split_write_own = Eigene Frage
split_back_to_dealt = Frage aussuchen
split_answer = Antwort { $letter }
split_picture = Bild für { $letter }
split_ask = Frage stellen
split_ask_this = Das fragen: { $question }
split_deal_again = Drei andere
split_letters_left = Noch Platz für { $count } Zeichen
split_letters_over = { $count } Zeichen zu viel

split_reminder = Was wählen wohl die meisten? Es muss nicht dein Favorit sein.
split_voted =
    { $voted ->
        [one] { $voted } von { $all } hat abgestimmt
       *[other] { $voted } von { $all } haben abgestimmt
    }
split_away = { $name }: Handy nicht erreichbar
split_press = { $name }, drück A, B oder C
split_little_pick = { $name }, was nehmen wohl die meisten?
split_eyes_shut = Alle anderen: Augen zu!
split_eyes_open = Danke. Augen auf!
split_unskip = Klickt auf ein graues Gesicht, dann darf die Person doch abstimmen.
split_hear_again = Noch einmal hören
split_write_down = Schreibt alle A, B oder C auf
split_count_down = Countdown
split_papers_up = Zettel hoch!
split_whose_paper = Was hat { $name } notiert?
split_all_voted = Alle haben abgestimmt
split_on_phones = Stimmt am Handy ab

tip_write = Spaltet deine Frage die Gruppe, bekommst du einen Bonus.
tip_vote = Jede Stimme für deine Antwort bringt dir einen Punkt.
tip_reveal = Allein mit deiner Antwort? Das gibt keinen Punkt. Halte dich an die Mehrheit!
