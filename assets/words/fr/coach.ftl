coach_title = Le coach
coach_percent = { $number } %
coach_meter = Chances de gagner : { $first } { $ours }, { $second } { $theirs }
coach_exact = Il reste { $ours } contre { $theirs }. Voici les chances de gagner, si chacun joue au mieux.
coach_close = Il reste { $ours } contre { $theirs }. Voici à peu près les chances de gagner, si chacun joue au mieux.
coach_by_flips = D’après les visages laissés debout par { $name }.
coach_by_both_flips = D’après les visages que vous avez laissés debout.
coach_hint = Un indice !
coach_hint_spoken = Indice : { $advice } { $reason }

hint_guess = Propose { $choice }.
hint_or_pair = { $rest }, ou bien { $last }
hint_guess_any = Devine au hasard parmi les { $count } qui restent.
hint_only_standing =
    { $game ->
       *[classic] Aucun autre visage n’est debout.
        [challenge] Aucune autre paire n’est debout.
    }
hint_only_fitting =
    { $game ->
       *[classic] Aucun autre visage ne correspond aux réponses.
        [challenge] Aucune autre paire ne correspond aux réponses.
    }
hint_own_card =
    { $game ->
       *[classic] { $reason } Mais si tu as l’un des deux, propose l’autre !
        [challenge] { $reason } Mais si tu as un visage d’une des paires, propose l’autre !
    }
hint_own_hand = Ce que tu as en main élimine le reste.
hint_ask = Si c’est oui, il reste { $yes } ; si c’est non, { $no }. { $why }
hint_even = On ne fait pas plus équilibré.
hint_bold = Moitié-moitié serait trop lent ici : mieux vaut oser.
hint_as_good = Dans cette course, ça vaut bien moitié-moitié.
hint_closest = Le coach n’a rien trouvé de plus équilibré.
hint_gamble_forgiven = Tu as 1 chance sur { $count } de deviner, et une erreur ne te coûte que ton tour.
hint_gamble_last_turn =
    { $game ->
       *[classic] L’autre n’a plus qu’un visage : c’est peut-être ton dernier tour. Tu as 1 chance sur { $count } de deviner.
        [challenge] L’autre n’a plus qu’une paire : c’est peut-être ton dernier tour. Tu as 1 chance sur { $count } de deviner.
    }
hint_gamble_behind = L’autre est loin devant. Deviner : 1 chance sur { $count }. Demander : seulement { $chance } de chances de gagner.

review_open = Analyser la partie
review_title = L’analyse du coach
review_not_replayed = Impossible de rejouer les coups de cette partie.
review_right = Juste
review_wrong = Faux
review_gave_up = Abandon
review_asked = « { $answer } » : on passe de { $before } à { $left }, avec { $chance } de chances.
review_guessed = { $answer }. Il restait { $before }.
review_gave_up_with = Il restait { $before }.
review_turn_caption = Tour { $number } · { $name }
review_better = Mieux
review_good = Bien joué.
review_good_why = Le coach ne connaît pas de meilleur coup.
review_keep_on = Rien n’est jamais perdu.
review_keep_on_why = Même au hasard, on peut tomber juste.
review_unclear = Difficile à dire.
review_unclear_why = Les visages restés debout ne disent pas ce que valait ce coup.
review_note = { $caption }, { $chance } de chances : { $headline } { $words }
review_plot_title = { $name } : chances de gagner
review_plot_spoken = { $name }, chances tour par tour : { $chances }
review_ahead = { $name } mène
review_exact = En jouant au mieux à partir de chaque tour
review_close = Estimation, en jouant au mieux à partir de chaque tour
review_turns = Tour par tour
review_turn = Tour { $number }, { $name } : { $played }.
review_turn_mistake = Tour { $number }, { $name } : { $played }. Il y avait mieux à jouer.
review_costliest = { $name } : le coup qui coûte cher
review_cost = Tour { $number }, de { $from } à { $to } : { $said }
review_no_mistake = Sans-faute pour { $name }
review_no_move = Le coach n’a pu juger aucun coup.
review_earned = Une victoire bien méritée.
review_none_seen = Le coach n’a vu aucune erreur.
review_unlucky = La chance était dans l’autre camp.
review_aloud = Question à voix haute : on passe de { $before } à { $left }, avec { $chance } de chances.
