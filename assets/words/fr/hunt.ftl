kind_hunt = Chasse aux visages
kind_today = Les visages du jour
setup_together = Tous ensemble
setup_hunt_summary = { $name } commence. Trouvez trois cartes en un minimum de questions.
setup_hunt_note = Parlour garde la carte : personne n’a à détourner les yeux.
phone_hunt_under_way = Une Chasse aux visages est en cours.
race_story_together =
    { $games ->
        [one] Une partie jouée ensemble.
       *[other] { $games } parties jouées ensemble.
    }
hunt_progress = Carte { $number } sur { $count }
hunt_faces_up =
    { $count ->
        [one] { $count } visage debout
       *[other] { $count } visages debout
    }
hunt_par = Par { $par }
hunt_holds = Parlour garde la carte
hunt_answered = { $said } { $answer }
hunt_missed = Ce n’est pas { $guess }.
hunt_found = { $name } a trouvé { $card } !
hunt_halved = { $name } a coupé en deux
hunt_best_on_offer = Il n’y avait pas mieux, { $name }
hunt_asked_by = Question de { $name }
hunt_split = { $name } les a partagés en { $yes } et { $no }
hunt_guess_cost = L’essai de { $name } a coûté { $count }
hunt_guess_warning = Une erreur coûte deux, et la chasse continue.
hunt_score = Coût : { $cost } · par { $par }
hunt_on_par = Pile dans le par !
hunt_under_par = { $count } sous le par !
hunt_over_par = { $count } au-dessus du par
hunt_none_better = Aucune question n’aurait pu être meilleure.
hunt_better = « { $said } » a partagé les visages en { $yes } et { $no }. « { $better } » les aurait partagés en { $better_yes } et { $better_no }.
hunt_needless = « { $said } » était inutile : un seul visage convenait déjà.
hunt_best = Meilleures questions : { $names }
hunt_best_many = { $count } personnes se partagent les meilleures questions
hunt_stars_of =
    { $count ->
        [one] { $name } : { $count } étoile
       *[other] { $name } : { $count } étoiles
    }
hunt_next_card = Carte suivante
hunt_skip = Passer le tour
hunt_skip_named = Passer le tour de { $name }
hunt_deal_means = La chasse reprend à zéro, avec trois nouvelles cartes.
hunt_tip = Une question qui convient à la moitié des visages vaut une étoile.
hunt_tip_unaided = Demande ce qui convient à la moitié des visages, et baisse les autres toi-même.
hunt_replay_holds = { $progress } : Parlour garde { $card }.
rule_together = Tous dans le même camp
rule_together_words = Parlour garde une carte. À tour de rôle, posez une question ou devinez. Tout le monde peut baisser.
rule_cost = Le coût d’une carte
rule_cost_words = Une question coûte un. Une erreur coûte deux, ou un pour un junior.
rule_par = Faire le par
rule_par_words = Avec 24 visages, le par est de 5 par carte. Vous gagnez si trois cartes ne coûtent pas plus.
rule_stars = Étoiles
rule_stars_words = Une question vaut une étoile si aucun trait seul n’aurait mieux partagé les visages.
rule_today_words = Trois nouveaux plateaux par jour, les mêmes pour tous. Tu joues en solo, à vue d’œil, sans indices.
today_blurb = Trois nouveaux plateaux par jour
today_welcome = Qui joue ?
today_series = Les visages du jour : { $name }
today_streak =
    { $count ->
        [0] À toi de jouer
        [one] 1 jour pour l’instant
       *[other] { $count } jours de suite
    }
today_record = Jours joués : { $days } · Meilleure série : { $best }
today_half_done = La partie du { $day } est en cours.
today_instead = Plutôt celle du jour
today_today = aujourd’hui
today_yesterday = hier
today_copy = Copier mon résultat
today_copied = Copié. Colle-le dans un message : il ne dévoile rien.
today_shared = Parlour · Les visages du jour · { $day }
today_weekdays = lun mar mer jeu ven sam dim
today_month = { $month } { $year }
today_month_before = Le mois précédent
today_month_after = Le mois suivant
