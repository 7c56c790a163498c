backup_title = Sichern und laden
backup_file_kind = Parlour-Sicherungen
backup_working = Moment…

backup_make_title = Alles gut aufgehoben
backup_make_about = Eine Datei für alles: Spieler, Spielstände, Galerien samt Fotos und Fragenboxen. Leg sie auf einen USB-Stick oder einen anderen Computer.
backup_make = Sichern…
backup_make_where = Sicherung speichern
backup_made = Gespeichert als { $file }. Inhalt: { $things }.
backup_made_empty = Gespeichert als { $file }. Noch ist nichts drin.
backup_left_out_changes = Nicht dabei sind die letzten Änderungen: { $cause }.
backup_left_out = Nicht dabei: { $what }.
backup_pictures_gone =
    { $count ->
        [one] { $count } Bild, das nicht mehr auf diesem Computer ist
       *[other] { $count } Bilder, die nicht mehr auf diesem Computer sind
    }
backup_too_many_files = In eine Sicherung passen höchstens { $most } Dateien; kopiere stattdessen den Datenordner

backup_restore_title = Eine Sicherung laden
backup_restore_about = Der Inhalt der Sicherung kommt zu dem dazu, was schon hier ist. Nichts geht verloren. Ein Turnier, das an beiden Orten weiterging, bekommt die Spiele von beiden.
backup_restore = Laden…
backup_restore_which = Sicherung wählen
backup_confirm_title = Diese Sicherung laden?
backup_confirm_about = Der Inhalt von { $file } kommt zu dem dazu, was schon auf diesem Computer ist. Hier geht nichts verloren.
backup_confirm = Laden
backup_not_now = Gerade lässt sich keine Sicherung laden: { $cause }.
backup_added = Hinzugefügt: { $things }.
backup_updated = Aktualisiert: { $things }.
backup_nothing_new = Alles aus dieser Sicherung war schon hier.
backup_player_twice = Den Namen { $was } gab es hier schon. Die Person aus der Sicherung heißt jetzt { $name }.
backup_item_twice = Die { $kind } „{ $was }“ ist hier anders, darum bleiben beide. Die aus der Sicherung heißt „{ $name }“.

backup_not_one = Das ist keine Parlour-Sicherung
backup_part_missing = Ein Teil davon fehlt
backup_part_damaged = Eine { $kind } darin ist beschädigt ({ $detail })

backup_players = { $count } Spieler
backup_championships =
    { $count ->
        [one] 1 Turnier
       *[other] { $count } Turniere
    }
backup_quick_runs =
    { $count ->
        [one] 1 Reihe von Einzelspielen
       *[other] { $count } Reihen von Einzelspielen
    }
backup_sets =
    { $count ->
        [one] { $count } Galerie
       *[other] { $count } Galerien
    }
backup_packs =
    { $count ->
        [one] { $count } Fragenbox
       *[other] { $count } Fragenboxen
    }
