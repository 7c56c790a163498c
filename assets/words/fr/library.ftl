rename_field = Nouveau nom
rename_rule = Un nom compte de 1 à { $limit } caractères.
rename_save = Valider

library_rename = Renommer { $name }
library_delete = Supprimer { $name }
library_built_in = Inclus

library_delete_unsaved = Impossible de supprimer tant que Parlour ne peut pas enregistrer : { $cause }.
library_deleted = « { $name } » est maintenant dans « Supprimés récemment ».
library_not_deleted = Impossible de supprimer « { $name } ». { $cause }

library_not_opened = Ouverture impossible. { $cause }

notice_dismiss = Fermer
notice_unsaved = Parlour n’arrive pas à enregistrer : { $cause }. Tu peux continuer à jouer. Il va réessayer, mais si tu quittes, ce qui n’est pas enregistré sera perdu.

second_window_title = Parlour est déjà ouvert
second_window_advice = Continue dans l’autre fenêtre, pour n’effacer le score de personne. Ou ferme-la, puis réessaie ici.
second_window_file = « { $file } » pourra s’ouvrir ici une fois l’autre fenêtre fermée.
second_window_close = Fermer cette fenêtre
second_window_try_again = Réessayer
