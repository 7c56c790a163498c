deleted_title = Supprimés récemment
deleted_empty = Il n’y a rien ici
deleted_about = Cartes, photos, castings, paquets et championnats attendent ici que tu les récupères ou les supprimes pour de bon.
deleted_choose = Clique sur ce que tu cherches
deleted_restore = Récupérer
deleted_purge = Supprimer pour de bon…
deleted_purge_all = Tout supprimer pour de bon…

deleted_photo = Une photo
deleted_kind_card = Carte de { $set }
deleted_kind_replaced = Ancienne image, { $set }
deleted_kind_photo = Plus utilisée
deleted_kind_set = Casting
deleted_kind_pack = Paquet de questions
deleted_kind_championship = Championnat
deleted_kind_quick = Parties rapides
deleted_kind_spare = Copie en trop
deleted_kind_unreadable = Impossible à ouvrir
deleted_when =
    { $when ->
        [today] Depuis aujourd’hui
        [yesterday] Depuis hier
       *[other] Depuis le { $date }
    }
deleted_about_replaced = La récupérer l’échange avec l’image actuelle de la carte.
deleted_about_photo = Elle revient comme carte dans « { $set } ».
deleted_about_spare = Ceci a été modifié à deux endroits, et Parlour a réglé ça. Cette copie ne sert plus.
deleted_about_unreadable = C’est abîmé, ou ça vient d’un Parlour plus récent ou d’un autre programme.

deleted_photos_set = Photos récupérées
deleted_back = « { $name } » est de retour.
deleted_cards_back =
    { $count ->
        [one] { $names } est de retour dans « { $set } ».
       *[other] { $names } sont de retour dans « { $set } ».
    }
deleted_photos_back =
    { $count ->
        [one] La photo est maintenant une carte de « { $set } ».
       *[other] { $count } photos sont maintenant des cartes de « { $set } ».
    }
deleted_many_back = Les voilà de retour à leur place.
deleted_not_back = Impossible de récupérer « { $name } ». { $cause }
deleted_set_full = Plus de place dans « { $set } ». Retire d’abord un visage.
deleted_unsaved = Impossible de récupérer tant que Parlour ne peut pas enregistrer : { $cause }.

deleted_confirm_one = Supprimer « { $name } » pour de bon ?
deleted_confirm_several = Supprimer ces { $count } éléments pour de bon ?
deleted_confirm_detail = C’est définitif. Les photos sont effacées de cet ordinateur, sauf si une autre carte, un joueur ou une partie enregistrée s’en sert encore.
deleted_confirm_yes = Oui, supprimer
deleted_purged = C’est supprimé pour de bon.
deleted_not_purged = Tout n’a pas pu être supprimé. { $cause }
