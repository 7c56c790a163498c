players_title = Jugadores
players_add_everybody = Añade a quienes juegan y Parlour recordará sus nombres.
players_choose_one = Elige a alguien para cambiar su nombre, su color o su cara.

players_add = Añadir
players_add_name = Añadir jugador
players_new_name = Nuevo jugador

players_make_face_title = Crea una cara
players_leave_title = ¿Salir sin guardar?
players_leave_detail = Se perderán los cambios que hiciste.
players_leave = Salir
players_edit_title = Editar jugador
players_save = Guardar
players_forget = Olvidar a esta persona
players_forgotten = Parlour olvidó a { $name }. Sus partidas se conservan.
players_still_playing = { $name } sigue jugando en «{ $championship }». Antes tiene que salir de ese torneo, desde «Anfitrión».
players_make_face = Crear mi cara…
players_name = Nombre
players_little = Peque
players_little_note = Aún no lee, así que juega con dibujos y con la voz.
players_somebody_new = Alguien más
players_pick_face = Elige una cara
players_other_faces = Otras caras
players_face_number = Cara { $number }: { $looks }
players_colour = Color

maker_surprise = Sorpréndeme

maker_choice = { $part }: { $choice }

players_use_photo = Usar una foto…
players_photo_title = ¿Qué foto?
players_photo_of = La foto de { $name }
players_photo_file = Elegir archivo…
players_photo_from_phone = Quien tenga teléfono también puede enviar su foto desde «Cambiar mi nombre o mi cara».
players_photo_failed = No se puede usar esa foto: { $cause }.

player_words_grandmother = abuela abuelita yaya nona lita bisabuela gran granny grandma nan nana
player_words_grandfather = abuelo abuelito yayo nono lito bisabuelo grandpa grandad granddad gramps
player_words_woman = mamá mami mamita madre tía tia tita madrina mum mummy mom mommy mama aunt auntie
player_words_man = papá papi papito padre tío tio tito padrino dad daddy papa uncle
