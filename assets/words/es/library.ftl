rename_field = Nuevo nombre
rename_rule = El nombre debe tener de 1 a { $limit } caracteres.
rename_save = Guardar

library_rename = Renombrar { $name }
library_delete = Borrar { $name }
library_built_in = Incluido

library_delete_unsaved = No se puede borrar nada hasta que Parlour pueda volver a guardar: { $cause }.
library_deleted = «{ $name }» está ahora en «Borrado hace poco».
library_not_deleted = No se pudo borrar «{ $name }». { $cause }

library_not_opened = No se pudo abrir. { $cause }

notice_dismiss = Cerrar
notice_unsaved = Parlour no puede guardar ahora: { $cause }. Puedes seguir jugando. Lo seguirá intentando, pero lo que no se guarde se perderá al salir.

second_window_title = Parlour ya está abierto
second_window_advice = Sigue en la otra ventana, para que nadie pierda sus puntos. O ciérrala y prueba otra vez aquí.
second_window_file = «{ $file }» se podrá abrir aquí cuando se cierre la otra ventana.
second_window_close = Cerrar esta ventana
second_window_try_again = Reintentar
