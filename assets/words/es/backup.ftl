backup_title = Copia de seguridad
backup_file_kind = Copias de Parlour
backup_working = Un momento…

backup_make_title = Ponlo todo a salvo
backup_make_about = Un solo archivo guarda tus jugadores, todas las partidas, tus álbumes de caras con sus fotos y tus mazos de preguntas. Llévalo a una memoria USB o a otro equipo.
backup_make = Crear copia…
backup_make_where = Guardar la copia de seguridad
backup_made = Se guardó como { $file }. Contiene { $things }.
backup_made_empty = Se guardó como { $file }. Aún no contiene nada.
backup_left_out_changes = Sin incluir: los últimos cambios ({ $cause }).
backup_left_out = Sin incluir: { $what }.
backup_pictures_gone =
    { $count ->
        [one] { $count } imagen que ya no está en este equipo
       *[other] { $count } imágenes que ya no están en este equipo
    }
backup_too_many_files = una copia de seguridad admite hasta { $most } archivos; mejor copia la carpeta de datos

backup_restore_title = Recupera una copia
backup_restore_about = Lo que hay en la copia se suma a lo de aquí, sin que se pierda nada. Si un torneo siguió en los dos sitios, recibe las partidas de ambos.
backup_restore = Restaurar…
backup_restore_which = Elige una copia de seguridad
backup_confirm_title = ¿Restaurar esta copia?
backup_confirm_about = Lo que hay en { $file } se suma a lo de este equipo. Aquí no se pierde nada.
backup_confirm = Restaurar
backup_not_now = Ahora no se puede restaurar nada: { $cause }.
backup_added = Parlour añadió { $things }.
backup_updated = Parlour puso al día { $things }.
backup_nothing_new = Todo lo de esa copia ya estaba aquí.
backup_player_twice = Aquí ya había alguien con el nombre { $was }. Quien viene de la copia se llama ahora { $name }.
backup_item_twice = El { $kind } «{ $was }» es distinto aquí, así que se guardan los dos. El de la copia es «{ $name }».

backup_not_one = no es una copia de seguridad de Parlour
backup_part_missing = le falta una parte
backup_part_damaged = contiene un { $kind } que está dañado ({ $detail })

backup_players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
backup_championships =
    { $count ->
        [one] 1 torneo
       *[other] { $count } torneos
    }
backup_quick_runs =
    { $count ->
        [one] 1 serie de partidas rápidas
       *[other] { $count } series de partidas rápidas
    }
backup_sets =
    { $count ->
        [one] { $count } álbum de caras
       *[other] { $count } álbumes de caras
    }
backup_packs =
    { $count ->
        [one] { $count } mazo de preguntas
       *[other] { $count } mazos de preguntas
    }
