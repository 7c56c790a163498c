coach_title = El profe
coach_percent = { $number }%
coach_meter = Probabilidad de ganar: { $first } { $ours }, { $second } { $theirs }
coach_exact = { $ours } contra { $theirs }. Probabilidad de ganar, si nadie comete errores.
coach_close = { $ours } contra { $theirs }. Probabilidad aproximada de ganar, si nadie comete errores.
coach_by_flips = Según las caras que { $name } dejó en pie.
coach_by_both_flips = Según las caras en pie de los dos tableros.
coach_hint = Dame una pista
coach_hint_spoken = Pista: { $advice } { $reason }

hint_guess = Adivina: { $choice }.
hint_or_pair = { $rest }, o bien { $last }
hint_guess_any = Adivina: prueba con cualquiera de las { $count } que quedan.
hint_only_standing =
    { $game ->
       *[classic] No queda otra cara en pie.
        [challenge] No queda otra pareja en pie.
    }
hint_only_fitting =
    { $game ->
       *[classic] Ninguna otra cara encaja con las respuestas.
        [challenge] Ninguna otra pareja encaja con las respuestas.
    }
hint_own_card =
    { $game ->
       *[classic] { $reason } Pero si tú tienes una de las dos, ¡di la otra!
        [challenge] { $reason } Pero si tú tienes una cara de una pareja, ¡di la otra pareja!
    }
hint_own_hand = Tu propia mano descarta el resto.
hint_ask = El sí deja { $yes }; el no, { $no }. { $why }
hint_even = Más igualado, imposible.
hint_bold = Mitad y mitad sería muy lento aquí: conviene arriesgar.
hint_as_good = Tal como va la partida, vale tanto como mitad y mitad.
hint_closest = El profe no encontró nada más cerca de mitad y mitad.
hint_gamble_forgiven = Aciertas 1 de cada { $count } veces y, si fallas, solo pierdes el turno.
hint_gamble_last_turn =
    { $game ->
       *[classic] A tu rival le queda una cara: puede ser tu último turno. Aciertas 1 de cada { $count } veces.
        [challenge] A tu rival le queda una pareja: puede ser tu último turno. Aciertas 1 de cada { $count } veces.
    }
hint_gamble_behind = Tu rival va muy por delante. Aciertas 1 de cada { $count } veces; si preguntas, solo ganas el { $chance }.

review_open = Repasar la partida
review_title = El repaso del profe
review_not_replayed = No se pudieron repetir las jugadas de esta partida.
review_right = Acierto
review_wrong = Fallo
review_gave_up = Se rindió
review_asked = El «{ $answer }» dejó { $left } de { $before } y una probabilidad del { $chance }.
review_guessed = { $answer }, con { $before } en juego.
review_gave_up_with = Con { $before } en juego.
review_turn_caption = Turno { $number } · { $name }
review_better = Mejor
review_good = Buena jugada.
review_good_why = El profe no conoce otra que gane más veces.
review_keep_on = Nunca te rindas.
review_keep_on_why = Hasta a ciegas se puede acertar.
review_unclear = No está claro.
review_unclear_why = Las caras en pie no permiten saber cuánto valía esta jugada.
review_note = { $caption }, gana el { $chance }: { $headline } { $words }
review_plot_title = Probabilidad de que gane { $name }
review_plot_spoken = Probabilidad de { $name }, turno a turno: { $chances }
review_ahead = Ventaja de { $name }
review_exact = Jugando sin errores desde cada turno
review_close = Aproximada, jugando sin errores desde cada turno
review_turns = Turno a turno
review_turn = Turno { $number }, { $name }: { $played }.
review_turn_mistake = Turno { $number }, { $name }: { $played }. Había una jugada mejor.
review_costliest = El mayor tropiezo de { $name }
review_cost = Turno { $number }, del { $from } al { $to }: { $said }
review_no_mistake = { $name } no tuvo tropiezos
review_no_move = Ninguna jugada que el profe pueda valorar.
review_earned = Una victoria merecida.
review_none_seen = Ninguno, que el profe haya visto.
review_unlucky = La suerte no acompañó.
review_aloud = La pregunta en voz alta dejó { $left } de { $before } y una probabilidad del { $chance }.
