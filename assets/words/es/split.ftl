split_scores = Puntos
split_correct = Corregir un voto
split_correct_which = Pregunta
split_who_is_in = Quién juega
split_place = Puesto { $rank }: { $name }
split_line = Pasada esta línea, { $asker } pierde el bonus
split_see_votes = Ver los votos
split_see_scores = Ver los puntos

host_title = Anfitrión
split_by_keyboard = Votar pasando el teclado
split_by_paper = Votar en papel
split_edit = Editar la pregunta

split_turn_to_ask = Ahora le toca preguntar a { $name }
split_prompt = { $name }, ¿qué dividiría al grupo?
split_little_prompt = { $name }, ¡elige tu pregunta!
split_bring_somebody = { $cause } Añade a alguien desde el menú «Anfitrión».
split_write_own = Escribe la tuya
split_back_to_dealt = Elegir una pregunta
split_answer = Respuesta { $letter }
split_picture = Imagen para { $letter }
split_ask = Preguntar
split_ask_this = Preguntar esto: { $question }
split_deal_again = Otras tres
split_letters_left =
    { $count ->
        [one] Cabe 1 letra más
       *[other] Caben { $count } letras más
    }
split_letters_over =
    { $count ->
        [one] Sobra 1 letra
       *[other] Sobran { $count } letras
    }

split_reminder = ¿Qué elegirá la mayoría? No tiene que ser tu favorito.
split_voted =
    { $voted ->
        [one] Votó { $voted } de { $all }
       *[other] Votaron { $voted } de { $all }
    }
split_away = { $name }: su móvil no responde
split_press = { $name }, pulsa A, B o C
split_little_pick = { $name }, ¿cuál elegirá la mayoría?
split_eyes_shut = Los demás, ¡ojos cerrados!
split_eyes_open = Gracias. ¡Abrid los ojos!
split_unskip = Haz clic en una cara apagada para que vote.
split_hear_again = Oírla otra vez
split_write_down = ¡Todo el mundo a escribir A, B o C!
split_count_down = 3, 2, 1…
split_papers_up = ¡Papeles arriba!
split_whose_paper = ¿Qué escribió { $name }?
split_all_voted = Ya votó todo el mundo
split_on_phones = Vota en tu teléfono

tip_write = Si tu pregunta divide al grupo, te llevas un bonus.
tip_vote = Ganas un punto por cada persona que elija lo mismo que tú.
tip_reveal = ¿Nadie más eligió lo tuyo? Eso no da puntos: piensa como la mayoría.
