files_home = Persönlich
files_desktop = Desktop
files_documents = Dokumente
files_downloads = Downloads
files_pictures = Bilder
files_computer = Computer

files_replace_detail = Es gibt schon eine Datei namens „{ $name }“.
files_replace = Ersetzen
files_replace_title = Ersetzen?
files_unseen = Ich sehe nichts
files_waiting = Wähle im Fenster, das gerade aufgegangen ist.

files_ticked =
    { $count ->
        [0] Klick eine Datei an oder gib ihren Pfad ein.
        [one] { $count } Datei gewählt.
       *[other] { $count } Dateien gewählt.
    }
files_field = Datei oder Ordner
files_up = ↑ Hoch
files_up_name = Einen Ordner höher
files_tick_all = Alle
files_tick_none = Keine
files_looking = Suche…
files_nothing = Hier gibt es nichts zu wählen.
files_save = Speichern
files_choose = Wählen
files_saves_as = Wird als „{ $name }“ gespeichert. Oben kannst du den Namen ändern.
files_chooses_folder = Wählt den Ordner „{ $name }“.
files_missing = „{ $path }“ gibt es nicht.
files_not_a_folder = Das ist eine Datei. Wähle einen Ordner.
files_click_first = Klick zuerst eine Datei an.

files_folder = Ordner { $name }
