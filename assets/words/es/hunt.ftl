kind_hunt = Caza de caras
kind_today = Las caras de hoy
setup_together = Todos juntos
setup_hunt_summary = { $name } pregunta primero. Encontrad tres cartas con el mínimo de preguntas.
setup_hunt_note = Parlour guarda la carta, así que nadie tiene que apartar la vista.
phone_hunt_under_way = Hay una Caza de caras en marcha.
race_story_together =
    { $games ->
        [one] Una partida en equipo.
       *[other] { $games } partidas en equipo.
    }
hunt_progress = Carta { $number } de { $count }
hunt_faces_up =
    { $count ->
        [one] 1 cara en pie
       *[other] { $count } caras en pie
    }
hunt_par = Par { $par }
hunt_holds = Parlour guarda la carta
hunt_answered = { $said } { $answer }
hunt_missed = No es { $guess }.
hunt_found = ¡{ $name } ha dado con { $card }!
hunt_halved = { $name } lo ha partido en dos
hunt_best_on_offer = No había pregunta mejor, { $name }
hunt_asked_by = Lo preguntó { $name }
hunt_split = { $name } las separó en { $yes } y { $no }
hunt_guess_cost = El intento de { $name } costó { $count }
hunt_guess_warning = Fallar cuesta dos, y la caza continúa.
hunt_score = Costó { $cost } · par { $par }
hunt_on_par = ¡Justo el par!
hunt_under_par = ¡{ $count } bajo par!
hunt_over_par = { $count } sobre par
hunt_none_better = Ninguna pregunta podía ser mejor.
hunt_better = «{ $said }» separó las caras en { $yes } y { $no }. «{ $better }» las habría separado en { $better_yes } y { $better_no }.
hunt_needless = «{ $said }» no hacía falta: ya solo encajaba una cara.
hunt_best = Mejores preguntas: { $names }
hunt_best_many = { $count } personas comparten las mejores preguntas
hunt_stars_of =
    { $count ->
        [one] { $name }: 1 estrella
       *[other] { $name }: { $count } estrellas
    }
hunt_next_card = Siguiente carta
hunt_skip = Saltar turno
hunt_skip_named = Saltar el turno de { $name }
hunt_deal_means = La caza empieza de nuevo, con tres cartas nuevas.
hunt_tip = Una pregunta que encaje con la mitad de las caras gana una estrella.
hunt_tip_unaided = Pregunta lo que encaje con la mitad de las caras, y baja tú las demás.
hunt_replay_holds = { $progress }: Parlour tiene a { $card }.
rule_together = Todos en un bando
rule_together_words = Parlour guarda una carta. Por turnos, preguntad o adivinad. Cualquiera puede bajar caras.
rule_cost = Lo que cuesta una carta
rule_cost_words = Una pregunta cuesta uno. Un fallo cuesta dos, o uno si es de un peque.
rule_par = Hacer el par
rule_par_words = Con 24 caras, el par es 5 por carta. Ganáis si tres cartas no cuestan más que su par.
rule_stars = Estrellas
rule_stars_words = Una pregunta gana una estrella si ningún rasgo habría repartido mejor las caras.
rule_today_words = Tres tableros nuevos al día, iguales para todos. Juegas a solas, por el aspecto y sin pistas.
today_blurb = Tres tableros nuevos cada día
today_welcome = ¿Quién juega?
today_series = Las caras de hoy: { $name }
today_streak =
    { $count ->
        [0] ¡A jugar!
        [one] 1 día, de momento
       *[other] { $count } días seguidos
    }
today_record = Días jugados: { $days } · Mejor racha: { $best }
today_half_done = La partida del { $day } está a medias.
today_instead = Mejor la de hoy
today_today = hoy
today_yesterday = ayer
today_copy = Copiar mi resultado
today_copied = Copiado. Pégalo en un mensaje: no desvela nada.
today_shared = Parlour · Las caras de hoy · { $day }
today_weekdays = lun mar mié jue vie sáb dom
today_month = { $month } de { $year }
today_month_before = El mes anterior
today_month_after = El mes siguiente
