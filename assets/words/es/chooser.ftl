files_home = Inicio
files_desktop = Escritorio
files_documents = Documentos
files_downloads = Descargas
files_pictures = Imágenes
files_computer = Equipo

files_replace_detail = Ya hay un archivo llamado «{ $name }».
files_replace = Sustituir
files_replace_title = ¿Sustituirlo?
files_unseen = No la veo
files_waiting = Elige en la ventana que se acaba de abrir.

files_ticked =
    { $count ->
        [0] Haz clic en un archivo o escribe su ruta.
        [one] { $count } archivo marcado.
       *[other] { $count } archivos marcados.
    }
files_field = Archivo o carpeta
files_up = ↑ Subir
files_up_name = Subir un nivel
files_tick_all = Todos
files_tick_none = Ninguno
files_looking = Buscando…
files_nothing = Aquí no hay nada que elegir.
files_save = Guardar aquí
files_choose = Elegir
files_saves_as = Se guardará como «{ $name }». Puedes escribir otro nombre arriba.
files_chooses_folder = Se elegirá la carpeta «{ $name }».
files_missing = No hay nada llamado «{ $path }».
files_not_a_folder = Eso es un archivo. Elige una carpeta.
files_click_first = Primero elige un archivo.

files_folder = Carpeta { $name }
