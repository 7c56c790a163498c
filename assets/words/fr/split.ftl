split_scores = Scores
split_correct = Corriger un vote
split_correct_which = Question
split_who_is_in = Qui joue
split_place = Rang { $rank } : { $name }
split_line = Passé cette ligne, { $asker } perd le bonus
split_see_votes = Voir les votes
split_see_scores = Voir les scores

host_title = Hôte
split_by_keyboard = Voter au clavier
split_by_paper = Voter sur papier
split_edit = Modifier la question

split_turn_to_ask = { $name }, à toi de poser une question
split_prompt = { $name }, comment diviser le groupe ?
split_little_prompt = { $name }, choisis ta question !
split_bring_somebody = { $cause } Ajoute quelqu’un depuis le menu « Hôte ».
split_write_own = Question perso
split_back_to_dealt = Choisir une question
split_answer = Réponse { $letter }
split_picture = Image pour { $letter }
split_ask = La poser
split_ask_this = Poser : { $question }
split_deal_again = Trois autres
split_letters_left =
    { $count ->
        [one] Encore { $count } lettre
       *[other] Encore { $count } lettres
    }
split_letters_over =
    { $count ->
        [one] { $count } lettre de trop
       *[other] { $count } lettres de trop
    }

split_reminder = Que va choisir la majorité ? Pas forcément ce que tu préfères.
split_voted =
    { $voted ->
        [one] { $voted } vote sur { $all }
       *[other] { $voted } votes sur { $all }
    }
split_away = { $name } : son téléphone ne répond pas
split_press = { $name }, tape A, B ou C
split_little_pick = { $name }, que va choisir la majorité ?
split_eyes_shut = Les autres, fermez les yeux !
split_eyes_open = Merci. Ouvrez les yeux !
split_unskip = Clique sur un visage grisé pour le laisser voter.
split_hear_again = Réécouter
split_write_down = Tout le monde écrit A, B ou C
split_count_down = Décompte
split_papers_up = Levez les papiers !
split_whose_paper = Qu’a écrit { $name } ?
split_all_voted = Tout le monde a voté
split_on_phones = Votez sur vos téléphones

tip_write = Une question qui divise le groupe rapporte un bonus à son auteur.
tip_vote = Tu marques un point par joueur qui vote comme toi.
tip_reveal = Personne ne vote comme toi ? Zéro point : suis le mouvement !
