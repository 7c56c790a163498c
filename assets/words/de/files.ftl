file_kind_series = Spielstanddatei
file_kind_players = Spielerliste
file_kind_settings = Optionsdatei
file_kind_set = Galerie
file_kind_pack = Fragenbox
file_kind_deleted_card = gelöschte Karte
file_kind_phones = Handyliste
file_kind_backup = Sicherung

file_damaged = Die Datei ist beschädigt oder keine { $kind } ({ $detail })
file_newer = Die Datei stammt aus einem neueren Parlour (Format { $version }); aktualisiere Parlour, um sie zu öffnen
file_too_large = Die Datei ist größer als { $megabytes } MB
file_would_be_too_large = Die Datei wäre größer als { $megabytes } MB, und so viel kann Parlour nicht öffnen
file_would_be_unsound = Parlour könnte die Datei nicht wieder öffnen: { $cause }
file_in_use = Ein zweites Parlour greift gerade darauf zu
file_not_found = Datei oder Ordner nicht gefunden
file_disk_full = Der Datenträger ist voll
file_folder_read_only = Der Ordner ist schreibgeschützt
file_not_allowed = Die Datei ist schreibgeschützt oder gehört jemand anderem
file_is_folder = Das ist ein Ordner, keine Datei
file_in_place_of_folder = Wo der Ordner sein sollte, liegt eine Datei
file_bad_name = Der Name ist zu lang oder enthält ein unerlaubtes Zeichen
file_too_large_for_disk = Die Datei ist zu groß für diesen Datenträger

file_not_text = Das ist kein Text in UTF-8 oder UTF-16
file_version_zero = Eine Version 0 gibt es nicht
file_at_line = Zeile { $line }: { $cause }
file_unknown_value = Den Wert „{ $value }“ kennt Parlour an dieser Stelle nicht
file_field_missing = „{ $field }“ fehlt
file_field_misspelt = „{ $field }“ fehlt, und das Feld „{ $found }“ kennt Parlour nicht
file_field_twice = „{ $field }“ kommt zweimal vor
file_number_too_large = Eine Zahl ist zu groß
file_bad_id = Eine ID besteht aus 16 Hexadezimalziffern
file_cut_short = Am Ende der Zeile fehlt etwas
file_makes_no_sense = Bei „{ $text }“ fehlt etwas oder ist vertippt
file_unknown_field = das unbekannte Feld „{ $field }“
file_unknown_trait = das unbekannte Merkmal „{ $name }“
file_unknown_choice = den unbekannten Wert „{ $value }“ beim Merkmal „{ $name }“
file_and_more = und noch { $count }

file_typos = Parlour hat in { $file } etwas übergangen: { $typos }
file_was_damaged = Eine { $kind } war beschädigt ({ $cause }), darum gilt ihre letzte heile Kopie: { $file }
file_was_missing = Eine { $kind } fehlte, darum gilt ihre letzte heile Kopie: { $file }
file_kept_as = { $warning }. Die bisherige Datei liegt als { $kept } daneben.
file_not_opened = Eine { $kind } ließ sich nicht öffnen. { $cause }
file_not_opened_the = Die { $kind } ließ sich nicht öffnen. { $cause }
file_not_opened_nor_saved = Die { $kind } ließ sich nicht öffnen, darum werden Änderungen daran nicht gespeichert. { $cause }
file_game_lost = Das laufende Spiel ließ sich nicht fortsetzen und wird nicht gewertet. Der Turnierstand bleibt erhalten. ({ $cause })

file_changed_elsewhere = Eine Datei wurde von außen geändert, während Parlour sie offen hatte. Beide Fassungen bleiben erhalten: { $file }
file_conflict_name = { $name } (Konfliktkopie)
file_conflict_listed = Die { $kind } „{ $name }“ wurde an zwei Orten geändert. Die andere Fassung heißt jetzt „{ $copy }“.
file_conflict_not_listed = Die { $kind } „{ $name }“ hat eine Konfliktkopie, die sich nicht in die Liste aufnehmen ließ. { $cause }
file_copies_merged = Die { $kind } „{ $name }“ gab es zweimal. Beide Fassungen sind jetzt vereint, nichts ging verloren.
file_conflict_taken_in = Die { $kind } wurde an zwei Orten geändert, beide Fassungen sind jetzt vereint. Die Konfliktkopie liegt unter { $file }

file_writer_panicked = In Parlour ist etwas schiefgegangen
file_not_ordinary = Das ist keine gewöhnliche Datei
file_too_many_files = Es sind mehr als { $most } Dateien darin
file_unpacks_too_large = Entpackt sind das mehr als { $megabytes } MB
file_zip_damaged = Die ZIP-Datei ist beschädigt oder unvollständig
file_zip_password = Die ZIP-Datei braucht ein Passwort; entpacke sie zuerst
file_zip_unknown = Die ZIP-Datei ist so gepackt, dass Parlour sie nicht lesen kann; entpacke sie zuerst
file_no_set = Das ist keine Galerie, denn { $file } fehlt
file_no_shared_set = Das ist keine geteilte Galerie, denn { $file } fehlt
file_link_in_set = Das ist eine Verknüpfung, und eine Galerie darf nicht aus ihrem Ordner hinausführen
file_bad_card = Die Karte von { $name } ist nicht lesbar: { $cause }
file_pack_too_many = Es sind mehr als { $most } Fragen darin
file_pack_long_text = Einer der Texte ist länger als { $most } Byte
file_phones_too_many = Es sind zu viele Handys eingetragen
file_phones_twice = Ein Handy oder ein Platz ist doppelt eingetragen

import_cancelled = Der Import wurde abgebrochen
import_too_many =
    { $found ->
        [one] Es ist { $found } Bild, aber die Galerie hat nur noch Platz für { $room } (sie fasst { $most } Gesichter)
       *[other] Es sind { $found } Bilder, aber die Galerie hat nur noch Platz für { $room } (sie fasst { $most } Gesichter)
    }
import_no_pictures = Es sind keine Bilder darin
import_nothing_read = Kein Bild war lesbar ({ $reasons })
