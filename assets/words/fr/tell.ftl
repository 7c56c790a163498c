win_to_room =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } gagnent ensemble !
    }
win_to_winner =
    { $count ->
        [one] Tu as gagné !
       *[other] Tu partages la victoire !
    }
win_to_loser =
    { $count ->
        [one] { $names } gagne
       *[other] { $names } gagnent ensemble
    }
win_shared_by_many = { $count } joueurs gagnent ensemble
win_with_points =
    { $count ->
        [one] { $names } gagne avec { $points } points !
       *[other] { $names } gagnent avec { $points } points chacun !
    }
win_on_a_sheet =
    { $count ->
        [0] Aucune question n’a compté : personne ne gagne.
        [one] { $names } gagne.
       *[other] { $names } gagnent ensemble.
    }
told_game_over = Partie finie. { $result }
told_asks = { $name } demande

told_turn = { $name } joue
told_answers = { $name } répond
told_question_of = { $name } demande

told_now = Maintenant : { $headline }.
told_now_asked = Maintenant : { $headline }. { $question }
told_now_after = Maintenant : { $headline }. { $latest }.

told_keep_secret = Chut, c’est secret !
told_nearly_ready = On y est presque
told_your_turn = À toi !
told_with = Tu joues avec { $names }
told_ask_instead = Demander pour { $name }
told_is_answering = { $name } répond
told_flip_faces = Baisse les visages
told_is_flipping = { $name } baisse des visages
told_having_a_look = { $name } jette un œil.
told_answer_aloud = Réponds à { $name } à voix haute.
told_thinking = { $name } réfléchit.
told_look_up = Regarde le grand écran !
told_said_yes = « { $question } » Tu as dit oui.
told_said_no = « { $question } » Tu as dit non.

told_waiting_look = On laisse { $names } regarder…
told_waiting_aloud = { $name } demande à voix haute, et baisse les visages sur un téléphone.
told_waiting_question =
    { $player ->
        [phone] { $name } choisit une question sur un téléphone…
       *[computer] { $name } choisit une question…
    }
told_waiting_answer =
    { $player ->
        [phone] { $name } répond sur un téléphone…
       *[computer] { $name } répond…
    }
told_waiting_flips =
    { $player ->
        [phone] { $name } baisse des visages sur un téléphone…
       *[computer] { $name } baisse des visages…
    }

told_faces_up = { $count } debout · { $name } en a { $theirs }
told_faces_up_of =
    { $count ->
        [one] { $name } : { $count } debout
       *[other] { $name } : { $count } debout
    }
told_faces =
    { $count ->
        [one] { $count } visage
       *[other] { $count } visages
    }
told_pairs =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
told_flipped =
    { $count ->
        [0] Aucun baissé
        [one] { $count } baissé
       *[other] { $count } baissés
    }
told_logged_aloud =
    { $count ->
        [0] { $name } n’a rien baissé
        [one] { $name } a baissé { $count } visage
       *[other] { $name } a baissé { $count } visages
    }
told_miss = Ce n’est pas { $guess } ! { $name } perd seulement son tour.
told_miss_raised = { $miss } Quelques visages se relèvent.
told_guessed = A proposé { $guess }
told_logged = { $name } : { $said } { $answer }
told_logged_miss = { $name } a proposé { $guess }, à tort

told_right_guess = { $winner } a proposé { $guess }, et c’était juste.
told_wrong_guess = { $loser } a proposé { $guess }, mais c’était { $held }.
told_gave_up = { $loser } a abandonné.
told_misflip = { $loser } a baissé { $face } à la question { $number } (« { $said } » { $answer }).
told_misflip_aloud = { $loser } a baissé { $face } au tour { $number }.
told_misflip_some_time = { $loser } avait baissé { $face }.
told_misflip_at_start = { $loser } a baissé { $face } avant sa première question.

advice_muddled = Aucun visage ne correspond à toutes les réponses : un trait doit être mal coché. Repars de zéro, avec des questions sur les noms.
advice_unaided = Baisse les visages éliminés.
advice_keep_in_mind = Rien de plus à baisser pour l’instant : retiens la réponse.
advice_all_down = Tous les visages éliminés sont baissés.
advice_named = Tu peux baisser { $names }.
advice_counted = Tu peux baisser { $count } visages.
advice_together_named = En croisant les réponses, tu peux baisser { $names }.
advice_together_counted = En croisant les réponses, tu peux baisser { $count } visages.
advice_own_words_yes = Baisse les visages qui ne correspondent pas.
advice_own_words_no = Baisse les visages qui correspondent.
advice_own_words_neither = Ça ne renseigne que sur l’un des deux : pas de quoi baisser un visage.

advice_both_yes = C’est vrai pour les deux : ceux qui ne correspondent pas sont éliminés. { $what }
advice_either_no = C’est faux pour les deux : ceux qui correspondent sont éliminés. { $what }
advice_either_yes = C’est vrai pour au moins un, mais l’autre peut être n’importe qui. { $what }
advice_both_no = C’est faux pour au moins un, mais l’autre peut être n’importe qui. { $what }

advice_leaves = Oui : il en reste { $yes } · Non : { $no }
advice_leaves_pairs =
    { $yes ->
        [one] Oui : il reste { $yes } paire · Non : { $no }
       *[other] Oui : il reste { $yes } paires · Non : { $no }
    }
advice_guess_takes_a_turn = Deviner prend tout un tour, et tu as déjà baissé des visages.
advice_guess_costs = Si tu te trompes, tu perds ton tour.
advice_guess_loses = Si tu te trompes, tu perds la partie.

told_question = Question { $number } sur { $count }
told_round = Manche { $round } sur { $rounds } · Question { $number } sur { $count }
told_final_scores = Scores finaux
told_card_a = Orange
told_card_b = Vert
told_card_c = Violet
told_your_question = Ta question
told_too_few = On attend d’être trois
told_asker_is_out = { $name } fait une pause
told_choosing = { $name } choisit une question
told_join_next = Tu joues dès la prochaine question
told_all_voted = Tout le monde a voté. Regarde le grand écran !
told_awaited = Il manque encore : { $names }.
told_you = toi
told_awaited_many = Il manque encore { $count } votes.
told_next = À toi, { $name }
told_next_me = Suite : à moi de demander
told_see_winner = Qui a gagné ?
told_pass = Passer
told_pass_last = Passer et voir qui gagne
told_skip = Sans { $name }
told_drop = Écarter la question
told_reveal_now = Révéler quand même
told_finish = Arrêter la partie ici

told_split = Avis partagés ! { $asker } +{ $bonus }.
told_split_why = Aucune réponse ne dépasse la moitié des { $voters } votes.
told_hangs_on = Tout repose sur { $name }…
told_no_lead = Personne n’a encore marqué
told_takes_lead = { $name } prend la tête
told_keeps_lead = { $name } reste en tête
told_share_lead = { $names } sont en tête
told_many_share_lead = { $count } joueurs sont en tête
told_near_miss = Presque ! Pas de bonus pour { $asker }.
told_majority = Pas de bonus pour { $asker }.
told_majority_why = La réponse { $letter } obtient { $count } votes sur { $voters } : plus de la moitié.
told_unanimous = Trop facile ! { $asker } marque 0.
told_unanimous_why = Tout le monde a voté pareil : { $voters } points chacun, sauf pour l’auteur.
told_pick = +{ $points }
told_pick_alone = en solo : 0
told_pick_too_easy = auteur : 0
told_reason = { $count } votes pour { $letter } : +{ $count }.
told_reason_alone = Personne d’autre n’a choisi { $letter } : 0.
told_reason_too_easy = Tout le monde a voté pareil : l’auteur marque 0.
told_reason_bonus = { $pick } La question a divisé le groupe : +{ $bonus } de bonus.
told_no_vote = Pas de vote, pas de points.
told_no_votes = Pas de vote, pas de points : { $names }
told_company = Tu penses comme { $names }.
told_alike = { $names } ont pensé pareil { $times } fois sur { $count }.
told_best_split = La plus partagée, { $a }–{ $b }–{ $c } : { $question }
told_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

replay_under_way = Cette partie est en cours : ses cartes et ses votes restent secrets.
replay_no_moves = On ne connaît que le résultat de cette partie.
replay_left = La partie s’est arrêtée ici, sans résultat.

replay_holds = { $name } a tiré { $hand }.
replay_asks = { $name } demande : { $question }
replay_yes = { $question } { $name } dit oui.
replay_no = { $question } { $name } dit non.
replay_withdraws = { $name } retire sa question.
replay_takes_back = { $name } retire sa réponse.
replay_guesses = { $name } propose { $guess }.
replay_misses = { $name } propose { $guess }. Raté, mais ça ne coûte que le tour.
replay_passes = { $name } demande à voix haute, et ne baisse rien.
replay_thinks_again = { $name } change d’avis. Il en reste { $left }.
replay_flips_down = { $name } baisse { $down }. Il en reste { $left }.
replay_flips_up = { $name } relève { $up }. Ça en fait { $left } debout.
replay_flips_both = { $name } baisse { $down }, puis relève { $up }. Il en reste { $left }.
replay_many_faces = { $count } visages

replay_asks_in_round = Manche { $round } : { $name } pose sa question.
replay_votes_in = Les votes : { $a } pour A, { $b } pour B et { $c } pour C.
replay_corrected =
    { $letter ->
        [none] Correction : { $name } n’a pas voté.
       *[other] Correction : { $name } a voté { $letter }.
    }
replay_taken_back = La question est retirée.
replay_dropped = La question est écartée, sans points.
replay_steps_out = { $name } fait une pause.
replay_steps_in = { $name } entre en jeu.
