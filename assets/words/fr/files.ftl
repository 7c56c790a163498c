file_kind_series = jeu enregistré
file_kind_players = fichier des joueurs
file_kind_settings = fichier de réglages
file_kind_set = casting
file_kind_pack = paquet de questions
file_kind_deleted_card = carte supprimée
file_kind_phones = fichier des téléphones
file_kind_backup = fichier de sauvegarde

file_damaged = il est abîmé, ou ce n’est pas un { $kind } ({ $detail })
file_newer = il vient d’un Parlour plus récent (format { $version }) ; mets Parlour à jour pour l’ouvrir
file_too_large = il dépasse { $megabytes } Mo
file_would_be_too_large = il dépasserait { $megabytes } Mo, et Parlour ne pourrait plus l’ouvrir
file_would_be_unsound = Parlour ne pourrait pas le rouvrir : { $cause }
file_in_use = un autre Parlour l’utilise déjà
file_not_found = ce fichier ou ce dossier n’existe pas
file_disk_full = le disque est plein
file_folder_read_only = le dossier est en lecture seule
file_not_allowed = il est en lecture seule ou appartient à quelqu’un d’autre
file_is_folder = c’est un dossier, pas un fichier
file_in_place_of_folder = un fichier occupe la place de son dossier
file_bad_name = son nom est trop long ou contient un caractère interdit
file_too_large_for_disk = il est trop gros pour ce disque

file_not_text = ce n’est pas du texte UTF-8 ou UTF-16
file_version_zero = la version 0 n’existe pas
file_at_line = ligne { $line } : { $cause }
file_unknown_value = Parlour ne reconnaît pas la valeur « { $value } » à cet endroit
file_field_missing = il manque « { $field } »
file_field_misspelt = il manque « { $field } », et Parlour ne connaît pas le champ « { $found } »
file_field_twice = « { $field } » est en double
file_number_too_large = un nombre est trop grand
file_bad_id = un identifiant doit compter 16 chiffres hexadécimaux
file_cut_short = il manque quelque chose en fin de ligne
file_makes_no_sense = il y a un oubli ou une faute de frappe près de « { $text } »
file_unknown_field = le champ inconnu « { $field } »
file_unknown_trait = le trait inconnu « { $name } »
file_unknown_choice = la valeur inconnue « { $value } » du trait « { $name } »
file_and_more = et { $count } de plus

file_typos = Parlour a ignoré { $typos } dans { $file }
file_was_damaged = Un { $kind } était abîmé ({ $cause }). Sa dernière bonne copie le remplace : { $file }
file_was_missing = Un { $kind } avait disparu. Sa dernière bonne copie le remplace : { $file }
file_kept_as = { $warning }. Le fichier d’origine est gardé à côté, sous le nom { $kept }.
file_not_opened = Impossible d’ouvrir un { $kind }. { $cause }
file_not_opened_the = Impossible d’ouvrir le { $kind }. { $cause }
file_not_opened_nor_saved = Impossible d’ouvrir le { $kind } : ses changements ne seront pas enregistrés. { $cause }
file_game_lost = Impossible de reprendre la partie en cours : elle ne compte pas. Le classement est intact. ({ $cause })

file_changed_elsewhere = Un fichier ouvert dans Parlour a été modifié ailleurs. Les deux versions sont gardées : { $file }
file_conflict_name = { $name } (copie en conflit)
file_conflict_listed = Le { $kind } « { $name } » a été modifié à deux endroits. L’autre version s’appelle maintenant « { $copy } ».
file_conflict_not_listed = Le { $kind } « { $name } » a une copie en conflit, impossible à ajouter à la liste. { $cause }
file_copies_merged = Le { $kind } « { $name } » existait en deux exemplaires. Ils sont réunis, sans rien perdre.
file_conflict_taken_in = Le { $kind } a été modifié à deux endroits, et les deux versions ont été réunies. La copie en conflit est gardée sous { $file }

file_writer_panicked = Parlour a rencontré un problème
file_not_ordinary = ce n’est pas un fichier ordinaire
file_too_many_files = il contient plus de { $most } fichiers
file_unpacks_too_large = décompressé, il dépasse { $megabytes } Mo
file_zip_damaged = le zip est abîmé ou incomplet
file_zip_password = le zip demande un mot de passe ; décompresse-le d’abord
file_zip_unknown = Parlour ne sait pas lire ce type de zip ; décompresse-le d’abord
file_no_set = ce n’est pas un casting : il manque { $file }
file_no_shared_set = ce n’est pas un casting partagé : il manque { $file }
file_link_in_set = c’est un lien, et un casting doit rester dans son dossier
file_bad_card = la carte « { $name } » est illisible : { $cause }
file_pack_too_many = il contient plus de { $most } questions
file_pack_long_text = un de ses textes dépasse { $most } octets
file_phones_too_many = il contient trop de téléphones
file_phones_twice = un téléphone ou une place y figure deux fois

import_cancelled = l’import a été annulé
import_too_many =
    il y a { $found ->
        [one] { $found } image
       *[other] { $found } images
    }, et il reste { $room ->
        [one] { $room } place
       *[other] { $room } places
    } (un casting est limité à { $most } visages)
import_no_pictures = il n’y a aucune image dedans
import_nothing_read = aucune image n’a pu être lue ({ $reasons })
