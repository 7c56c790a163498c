back = Retour
cancel = Annuler
close = Fermer
done = Terminé
undo = Annuler
yes = Oui
no = Non
rename = Renommer
delete = Supprimer

list_and =
    { $sound ->
       *[other] { $rest } et { $last }
    }
list_or =
    { $sound ->
       *[other] { $rest } ou { $last }
    }

date_day =
    { $day ->
        [1] 1er { $month }
       *[other] { $day } { $month }
    }
date_day_and_year =
    { $day ->
        [1] 1er { $month } { $year }
       *[other] { $day } { $month } { $year }
    }
date_month =
    { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }

language_name = Français
alphabet = ß=ss æ=ae œ=oe
