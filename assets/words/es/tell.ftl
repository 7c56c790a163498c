win_to_room =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
win_to_winner =
    { $count ->
        [one] ¡Ganaste!
       *[other] ¡Compartes la victoria!
    }
win_to_loser =
    { $count ->
        [one] Gana { $names }
       *[other] Ganan { $names }
    }
win_shared_by_many = { $count } jugadores comparten la victoria
win_with_points =
    { $count ->
        [one] ¡Gana { $names }, con { $points } puntos!
       *[other] ¡{ $names } comparten la victoria, con { $points } puntos!
    }
win_on_a_sheet =
    { $count ->
        [0] No contó ninguna pregunta, así que nadie gana.
        [one] Gana { $names }.
       *[other] { $names } comparten la victoria.
    }
told_game_over = Fin de la partida. { $result }
told_asks = { $name } pregunta

told_turn = Turno de { $name }
told_answers = { $name } responde
told_question_of = Pregunta { $name }

told_now = Ahora: { $headline }.
told_now_asked = Ahora: { $headline }. { $question }
told_now_after = Ahora: { $headline }. { $latest }.

told_keep_secret = ¡Guarda el secreto!
told_nearly_ready = Ya casi
told_your_turn = Te toca
told_with = Juegas con { $names }
told_ask_instead = Preguntar en lugar de { $name }
told_is_answering = { $name } responde
told_flip_faces = Baja caras
told_is_flipping = { $name } baja caras
told_having_a_look = { $name } está mirando.
told_answer_aloud = Responde a { $name } en voz alta.
told_thinking = { $name } está pensando.
told_look_up = ¡Mira la pantalla grande!
told_said_yes = «{ $question }» Dijiste que sí.
told_said_no = «{ $question }» Dijiste que no.

told_waiting_look = Esperando a { $names }…
told_waiting_aloud = { $name } pregunta en voz alta y baja caras en el teléfono.
told_waiting_question =
    { $player ->
        [phone] { $name } elige una pregunta en el teléfono…
       *[computer] { $name } está eligiendo una pregunta…
    }
told_waiting_answer =
    { $player ->
        [phone] { $name } responde en el teléfono…
       *[computer] { $name } está respondiendo…
    }
told_waiting_flips =
    { $player ->
        [phone] { $name } baja caras en el teléfono…
       *[computer] { $name } está bajando caras…
    }

told_faces_up =
    { $count ->
        [one] { $count } cara en pie · { $name } tiene { $theirs }
       *[other] { $count } caras en pie · { $name } tiene { $theirs }
    }
told_faces_up_of =
    { $count ->
        [one] { $name }: { $count } cara en pie
       *[other] { $name }: { $count } caras en pie
    }
told_faces =
    { $count ->
        [one] { $count } cara
       *[other] { $count } caras
    }
told_pairs =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
told_flipped =
    { $count ->
        [0] No bajó ninguna
       *[other] Bajó { $count }
    }
told_logged_aloud =
    { $count ->
        [0] { $name } no bajó ninguna
       *[other] { $name } bajó { $count }
    }
told_miss = ¿{ $guess }? ¡No! { $name } solo pierde el turno.
told_miss_raised = { $miss } Algunas caras vuelven a levantarse.
told_guessed = Dijo «{ $guess }»
told_logged = { $name }: { $said } ({ $answer })
told_logged_miss = { $name } dijo «{ $guess }» y falló

told_right_guess = { $winner } dijo «{ $guess }» y acertó.
told_wrong_guess = { $loser } dijo «{ $guess }», pero la respuesta era { $held }.
told_gave_up = { $loser } se rindió.
told_misflip = { $loser } bajó a { $face } en la pregunta { $number } («{ $said }»: { $answer }).
told_misflip_aloud = { $loser } bajó a { $face } en el turno { $number }.
told_misflip_some_time = { $loser } había bajado a { $face }.
told_misflip_at_start = { $loser } bajó a { $face } antes de preguntar nada.

advice_muddled = Ninguna cara encaja con todas las respuestas: habrá un rasgo mal marcado. Vuelve a empezar y pregunta por nombres.
advice_unaided = Baja las caras que quedan descartadas.
advice_keep_in_mind = Aún no puedes bajar más: recuérdalo.
advice_all_down = Ya bajaron todas las caras descartadas.
advice_named = Puedes bajar a { $names }.
advice_counted = Puedes bajar { $count } caras.
advice_together_named = Sumando todas las respuestas, puedes bajar a { $names }.
advice_together_counted = Sumando todas las respuestas, puedes bajar { $count } caras.
advice_own_words_yes = Baja las caras que no encajan.
advice_own_words_no = Baja las caras que encajan.
advice_own_words_neither = Eso solo habla de uno de los dos, así que no basta para bajar ninguna cara.

advice_both_yes = Vale para los dos: fuera quienes no encajan. { $what }
advice_either_no = No vale para ninguno: fuera quienes encajan. { $what }
advice_either_yes = Vale al menos para uno, pero el otro puede ser cualquiera. { $what }
advice_both_no = No vale para uno de los dos; el otro puede ser cualquiera. { $what }

advice_leaves = El sí deja { $yes } · El no, { $no }
advice_leaves_pairs =
    { $yes ->
        [one] El sí deja { $yes } pareja · El no, { $no }
       *[other] El sí deja { $yes } parejas · El no, { $no }
    }
advice_guess_takes_a_turn = Adivinar ocupa un turno entero, y en este ya bajaste caras.
advice_guess_costs = Si fallas, pierdes el turno.
advice_guess_loses = Si fallas, pierdes la partida.

told_question = Pregunta { $number } de { $count }
told_round = Ronda { $round } de { $rounds } · Pregunta { $number } de { $count }
told_final_scores = Puntos finales
told_card_a = Naranja
told_card_b = Verde
told_card_c = Morado
told_your_question = Tu pregunta
told_too_few = Esperando a que haya tres jugadores
told_asker_is_out = { $name } salió un rato
told_choosing = { $name } elige una pregunta
told_join_next = Entras en la siguiente pregunta
told_all_voted = Ya votó todo el mundo. ¡Mira la pantalla grande!
told_awaited = Por votar: { $names }.
told_you = tú
told_awaited_many = Faltan { $count } por votar.
told_next = Ahora pregunta { $name }
told_next_me = Siguiente: pregunto yo
told_see_winner = Ver quién ganó
told_pass = Pasar
told_pass_last = Pasar y ver quién ganó
told_skip = Omitir a { $name }
told_drop = Anular la pregunta
told_reveal_now = Revelar ya
told_finish = Terminar la partida aquí

told_split = ¡Bonus por dividir! { $asker } +{ $bonus }.
told_split_why = Ninguna respuesta pasó de la mitad de los { $voters } votos.
told_hangs_on = Todo depende de { $name }…
told_no_lead = Nadie tiene puntos aún
told_takes_lead = { $name } se pone en cabeza
told_keeps_lead = { $name } sigue en cabeza
told_share_lead = { $names } empatan en cabeza
told_many_share_lead = { $count } jugadores empatan en cabeza
told_near_miss = ¡Por poco! { $asker } se queda sin bonus.
told_majority = { $asker } se queda sin bonus.
told_majority_why = La { $letter } se llevó { $count } de los { $voters } votos: más de la mitad.
told_unanimous = ¡Muy fácil! { $asker } suma 0.
told_unanimous_why = Todos eligieron lo mismo y suman { $voters }, menos quien preguntó.
told_pick = +{ $points }
told_pick_alone = a solas: 0
told_pick_too_easy = preguntó: 0
told_reason = { $count } eligieron la { $letter }: +{ $count }.
told_reason_alone = Nadie más eligió la { $letter }: 0.
told_reason_too_easy = Todos eligieron lo mismo, así que quien preguntó suma 0.
told_reason_bonus = { $pick } La pregunta dividió al grupo: +{ $bonus } de bonus.
told_no_vote = Sin voto no hay puntos.
told_no_votes = Sin voto no hay puntos: { $names }
told_company = Piensas como { $names }.
told_alike = { $names } pensaron igual { $times } veces de { $count }.
told_best_split = La que más dividió, { $a }–{ $b }–{ $c }: { $question }
told_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }

replay_under_way = Esta partida sigue en curso, así que sus cartas y sus votos son secretos.
replay_no_moves = De esta partida solo se sabe el resultado.
replay_left = La partida se dejó aquí, sin puntuar.

replay_holds = { $name } tiene a { $hand }.
replay_asks = { $name } pregunta: { $question }
replay_yes = { $question } { $name } dice que sí.
replay_no = { $question } { $name } dice que no.
replay_withdraws = { $name } retira la pregunta.
replay_takes_back = { $name } retira la respuesta.
replay_guesses = { $name } se la juega: { $guess }.
replay_misses = { $name } se la juega: { $guess }. Falla, pero solo pierde el turno.
replay_passes = { $name } pregunta en voz alta y no baja ninguna cara.
replay_thinks_again = { $name } cambia de idea y se queda con { $left }.
replay_flips_down = { $name } baja a { $down } y se queda con { $left }.
replay_flips_up = { $name } levanta a { $up } y se queda con { $left }.
replay_flips_both = { $name } baja a { $down }, levanta a { $up } y se queda con { $left }.
replay_many_faces = { $count } caras

replay_asks_in_round = Pregunta { $name }, en la ronda { $round }.
replay_votes_in = Ya están los votos: { $a } para la A, { $b } para la B y { $c } para la C.
replay_corrected =
    { $letter ->
        [none] Corrección: { $name } no votó.
       *[other] Corrección: { $name } votó la { $letter }.
    }
replay_taken_back = Se retira la pregunta.
replay_dropped = La pregunta se anula y no puntúa.
replay_steps_out = { $name } sale un rato.
replay_steps_in = { $name } entra en la partida.
