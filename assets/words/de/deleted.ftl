deleted_title = Zuletzt gelöscht
deleted_empty = Hier liegt nichts
deleted_about = Karten, Fotos, Galerien, Fragenboxen und Turniere warten hier, bis du sie zurückholst oder endgültig löschst.
deleted_choose = Klick an, was du suchst
deleted_restore = Zurückholen
deleted_purge = Endgültig löschen…
deleted_purge_all = Alles endgültig löschen…

deleted_photo = Ein Foto
deleted_kind_card = Karte aus { $set }
deleted_kind_replaced = Altes Bild, { $set }
deleted_kind_photo = Nicht mehr benutzt
deleted_kind_set = Galerie
deleted_kind_pack = Fragenbox
deleted_kind_championship = Turnier
deleted_kind_quick = Schnelle Spiele
deleted_kind_spare = Überzählige Kopie
deleted_kind_unreadable = Lässt sich nicht öffnen
deleted_when =
    { $when ->
        [today] Heute gelöscht
        [yesterday] Gestern gelöscht
       *[other] Gelöscht am { $date }
    }
deleted_about_replaced = Beim Zurückholen tauscht es den Platz mit dem jetzigen Bild der Karte.
deleted_about_photo = Es kommt als Karte in „{ $set }“ zurück.
deleted_about_spare = Das wurde an zwei Orten geändert, und Parlour hat es geregelt. Diese Kopie wird nicht mehr gebraucht.
deleted_about_unreadable = Es ist beschädigt oder stammt von einem neueren Parlour oder einem anderen Programm.

deleted_photos_set = Zurückgeholte Fotos
deleted_back = „{ $name }“ ist wieder da.
deleted_cards_back =
    { $count ->
        [one] { $names } ist wieder in „{ $set }“.
       *[other] { $names } sind wieder in „{ $set }“.
    }
deleted_photos_back =
    { $count ->
        [one] Das Foto ist jetzt eine Karte in „{ $set }“.
       *[other] { $count } Fotos sind jetzt Karten in „{ $set }“.
    }
deleted_many_back = Sie sind wieder an ihrem Platz.
deleted_not_back = „{ $name }“ ließ sich nicht zurückholen. { $cause }
deleted_set_full = „{ $set }“ ist voll. Entferne dort erst ein Gesicht.
deleted_unsaved = Zurückholen geht erst, wenn Parlour wieder speichern kann: { $cause }.

deleted_confirm_one = „{ $name }“ endgültig löschen?
deleted_confirm_several = Diese { $count } Dinge endgültig löschen?
deleted_confirm_detail = Das lässt sich nicht rückgängig machen. Fotos werden von diesem Computer entfernt, außer eine andere Karte, eine Person oder ein Spielstand benutzt sie noch.
deleted_confirm_yes = Ja, endgültig löschen
deleted_purged = Endgültig gelöscht.
deleted_not_purged = Nicht alles ließ sich löschen. { $cause }
