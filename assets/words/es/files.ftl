file_kind_series = juego guardado
file_kind_players = listado de jugadores
file_kind_settings = archivo de ajustes
file_kind_set = álbum de caras
file_kind_pack = mazo de preguntas
file_kind_deleted_card = carta borrada
file_kind_phones = listado de teléfonos
file_kind_backup = archivo de copia de seguridad

file_damaged = está dañado o no es un { $kind } ({ $detail })
file_newer = viene de un Parlour más nuevo (formato { $version }); actualiza Parlour para abrirlo
file_too_large = ocupa más de { $megabytes } MB
file_would_be_too_large = ocuparía más de { $megabytes } MB, y Parlour no podría abrirlo
file_would_be_unsound = Parlour no podría volver a abrirlo: { $cause }
file_in_use = otra ventana de Parlour lo está usando
file_not_found = no existe ese archivo o carpeta
file_disk_full = el disco está lleno
file_folder_read_only = la carpeta es de solo lectura
file_not_allowed = es de solo lectura o pertenece a otra persona
file_is_folder = es una carpeta, no un archivo
file_in_place_of_folder = hay un archivo donde debería estar su carpeta
file_bad_name = su nombre es demasiado largo o tiene un carácter no permitido
file_too_large_for_disk = es demasiado grande para este disco

file_not_text = no es texto UTF-8 ni UTF-16
file_version_zero = la versión 0 no existe
file_at_line = línea { $line }: { $cause }
file_unknown_value = Parlour no reconoce ahí el valor «{ $value }»
file_field_missing = falta «{ $field }»
file_field_misspelt = falta «{ $field }», y Parlour no reconoce el campo «{ $found }»
file_field_twice = «{ $field }» aparece dos veces
file_number_too_large = hay un número demasiado grande
file_bad_id = un id debe tener 16 dígitos hexadecimales
file_cut_short = falta algo al final de la línea
file_makes_no_sense = algo falta o está mal escrito en «{ $text }»
file_unknown_field = el campo desconocido «{ $field }»
file_unknown_trait = el rasgo desconocido «{ $name }»
file_unknown_choice = el valor desconocido «{ $value }» del rasgo «{ $name }»
file_and_more = y { $count } más

file_typos = Parlour pasó por alto { $typos } en { $file }
file_was_damaged = Un { $kind } estaba dañado ({ $cause }), así que se usó su última copia buena: { $file }
file_was_missing = Faltaba un { $kind }, así que se usó su última copia buena: { $file }
file_kept_as = { $warning }. El archivo original se conserva al lado, como { $kept }.
file_not_opened = No se pudo abrir un { $kind }. { $cause }
file_not_opened_the = No se pudo abrir el { $kind }. { $cause }
file_not_opened_nor_saved = No se pudo abrir el { $kind }, así que sus cambios no se guardarán. { $cause }
file_game_lost = No se pudo retomar la partida en curso, así que no puntúa. La clasificación está a salvo. ({ $cause })

file_changed_elsewhere = Algo cambió un archivo mientras Parlour lo tenía abierto, así que se guardan las dos versiones: { $file }
file_conflict_name = { $name } (copia en conflicto)
file_conflict_listed = El { $kind } «{ $name }» se cambió en dos sitios. La otra versión aparece ahora como «{ $copy }».
file_conflict_not_listed = El { $kind } «{ $name }» tiene una copia en conflicto que no se pudo añadir a la lista. { $cause }
file_copies_merged = Había dos copias del { $kind } «{ $name }». Ahora son una, con todo lo que tenía cada una.
file_conflict_taken_in = El { $kind } se cambió en dos sitios, y las dos versiones ya son una. La copia en conflicto se conserva como { $file }

file_writer_panicked = algo falló dentro de Parlour
file_not_ordinary = no es un archivo normal
file_too_many_files = contiene más de { $most } archivos
file_unpacks_too_large = descomprimido ocupa más de { $megabytes } MB
file_zip_damaged = el zip está dañado o incompleto
file_zip_password = el zip tiene contraseña; descomprímelo antes
file_zip_unknown = el zip usa una compresión que Parlour no puede leer; descomprímelo antes
file_no_set = no es un álbum de caras: le falta { $file }
file_no_shared_set = no es un álbum de caras compartido: le falta { $file }
file_link_in_set = es un enlace, y un álbum no puede apuntar fuera de su carpeta
file_bad_card = no se puede leer la carta de { $name }: { $cause }
file_pack_too_many = tiene más de { $most } preguntas
file_pack_long_text = uno de sus textos ocupa más de { $most } bytes
file_phones_too_many = incluye demasiados teléfonos
file_phones_twice = un teléfono o un asiento aparece dos veces

import_cancelled = se canceló la importación
import_too_many =
    { $found ->
        [one] hay { $found } imagen, y al álbum le queda espacio para { $room } (admite { $most } caras)
       *[other] hay { $found } imágenes, y al álbum le queda espacio para { $room } (admite { $most } caras)
    }
import_no_pictures = no contiene imágenes
import_nothing_read = no se pudo leer ninguna imagen ({ $reasons })
