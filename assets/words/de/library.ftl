rename_field = Neuer Name
rename_rule = Ein Name hat 1 bis { $limit } Zeichen.
rename_save = Speichern

library_rename = { $name } umbenennen
library_delete = { $name } löschen
library_built_in = Standard

library_delete_unsaved = Löschen geht erst, wenn Parlour wieder speichern kann: { $cause }.
library_deleted = „{ $name }“ liegt jetzt in „Zuletzt gelöscht“.
library_not_deleted = „{ $name }“ ließ sich nicht löschen. { $cause }

library_not_opened = Das ließ sich nicht öffnen. { $cause }

notice_dismiss = Schließen
notice_unsaved = Parlour kann gerade nicht speichern: { $cause }. Ihr könnt weiterspielen, Parlour versucht es immer wieder. Was beim Beenden nicht gespeichert ist, geht aber verloren.

second_window_title = Parlour ist schon offen
second_window_advice = Spielt im anderen Fenster weiter, damit keine Punkte überschrieben werden. Oder schließt es und versucht es hier noch mal.
second_window_file = „{ $file }“ lässt sich hier öffnen, sobald das andere Fenster zu ist.
second_window_close = Fenster schließen
second_window_try_again = Noch mal
