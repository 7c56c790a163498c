deleted_title = Borrado hace poco
deleted_empty = Aquí no hay nada
deleted_about = Las cartas, fotos, álbumes, mazos y torneos esperan aquí hasta que los recuperes o los borres para siempre.
deleted_choose = Haz clic en lo que buscas
deleted_restore = Recuperar
deleted_purge = Borrar para siempre…
deleted_purge_all = Borrar todo para siempre…

deleted_photo = Una foto
deleted_kind_card = Carta de { $set }
deleted_kind_replaced = Imagen anterior, { $set }
deleted_kind_photo = Ya no se usa
deleted_kind_set = Álbum de caras
deleted_kind_pack = Mazo de preguntas
deleted_kind_championship = Torneo
deleted_kind_quick = Partidas rápidas
deleted_kind_spare = Copia sobrante
deleted_kind_unreadable = No se puede abrir
deleted_when =
    { $when ->
        [today] Se borró hoy
        [yesterday] Se borró ayer
       *[other] Se borró el { $date }
    }
deleted_about_replaced = Al recuperarla, se intercambia con la imagen que tiene ahora la carta.
deleted_about_photo = Vuelve como carta en «{ $set }».
deleted_about_spare = Esto se cambió en dos sitios y Parlour ya lo resolvió. Esta copia ya no hace falta.
deleted_about_unreadable = Está dañado, o lo creó un Parlour más nuevo u otro programa.

deleted_photos_set = Fotos recuperadas
deleted_back = Se recuperó «{ $name }».
deleted_cards_back =
    { $count ->
        [one] { $names } vuelve a estar en «{ $set }».
       *[other] { $names } vuelven a estar en «{ $set }».
    }
deleted_photos_back =
    { $count ->
        [one] La foto es ahora una carta de «{ $set }».
       *[other] { $count } fotos son ahora cartas de «{ $set }».
    }
deleted_many_back = Han vuelto a su sitio.
deleted_not_back = No se pudo recuperar «{ $name }». { $cause }
deleted_set_full = No caben más caras en «{ $set }». Quita una primero.
deleted_unsaved = No se puede recuperar nada hasta que Parlour pueda volver a guardar: { $cause }.

deleted_confirm_one = ¿Borrar «{ $name }» para siempre?
deleted_confirm_several = ¿Borrar estas { $count } cosas para siempre?
deleted_confirm_detail = No se puede deshacer. Las fotos se quitan de este equipo, salvo que otra carta, un jugador o una partida guardada aún las use.
deleted_confirm_yes = Sí, borrar para siempre
deleted_purged = Se borró para siempre.
deleted_not_purged = No se pudo borrar todo. { $cause }
