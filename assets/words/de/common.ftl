back = Zurück
cancel = Abbrechen
close = Schließen
done = Fertig
undo = Rückgängig
yes = Ja
no = Nein
rename = Umbenennen
delete = Löschen

list_and =
    { $sound ->
       *[other] { $rest } und { $last }
    }
list_or =
    { $sound ->
       *[other] { $rest } oder { $last }
    }

date_day = { $day }. { $month }
date_day_and_year = { $day }. { $month } { $year }
date_month =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }

language_name = Deutsch
alphabet = ß=ss æ=ae œ=oe
