hall_title = Salón de la fama
hall_backup = Copia de seguridad
hall_champions = Coronas
hall_players = Jugadores
hall_questions = Mejores preguntas
hall_past = Torneos y partidas rápidas
hall_loading = Revisando tus partidas…
hall_empty = Aún no hay nada
hall_empty_about = Termina una partida y aquí se irán juntando coronas, récords y las mejores preguntas.

hall_no_champion = Aún no hay coronas
hall_no_champion_about = Quien gane un torneo contra otras personas aparecerá aquí.
hall_reigning = Lleva la corona
hall_most_titles = Más coronas
hall_most_wins = Más victorias
hall_most_in_a_row = Mejor racha
hall_nobody = Nadie aún
hall_best_nobody = { $label }: nadie aún
hall_best_shared = Empate entre { $count }

hall_career =
    { $titles ->
        [one] { $name }: { $titles } corona, { $form }
       *[other] { $name }: { $titles } coronas, { $form }
    }
hall_form = ganó { $won } de { $played }
hall_against_computer = Contra la máquina: { $form }
hall_titles = Coronas
hall_games_won = Victorias
hall_best_streak = Mejor racha
hall_streak = Racha actual
hall_head_to_head = Mano a mano
hall_head_to_head_about = Partidas en común que ganó solo una de las dos personas
hall_no_rivals = Nada todavía.

hall_no_splits = Aún no hay grandes dilemas
hall_no_splits_about = Las preguntas de Tres Bandos que ganan el bonus aparecen aquí.
hall_splits_about = Las preguntas que más dividieron al grupo.
hall_split = { $question } Votos: { $a }, { $b } y { $c }. Pregunta de { $name }, { $day }.

hall_series_not_opened = No se puede abrir este torneo
hall_choose_game = Elige una partida para volver a verla
hall_game_won =
    { $count ->
        [one] Partida { $number }: ganó { $names }
       *[other] Partida { $number }: ganaron { $names }
    }
hall_game_unscored = Quedó sin puntuar
hall_plot_target = Victorias para la corona
hall_plot_games = Partida
hall_plot_more = y { $count } más
hall_plot_won =
    { $count ->
        [0] { $name } no ganó ninguna partida
        [one] { $name } ganó la partida { $numbers }
       *[other] { $name } ganó las partidas { $numbers }
    }

replay_not_shown = No se puede ver esta partida
replay_start = Inicio
replay_previous = Anterior
replay_next = Siguiente
replay_end = Fin
replay_step = Paso { $number } de { $count }
replay_looking_for = Busca a
replay_board = { $name } busca a { $sought }, con { $count } en pie
replay_save_sheet = Guardar hoja de puntos…
replay_sheet_where = Guardar la hoja de puntos
replay_sheet_kind = Hoja de puntos
replay_sheet_name = Puntos de { $series }
replay_sheet_saved = La hoja de puntos se guardó como { $file }
replay_sheet_not_saved = No se guardó la hoja de puntos. { $cause }
