look_page_person = Quién
look_page_hair = Pelo
look_page_features = Cara
look_page_worn = Accesorios
look_page_clothes = Ropa

look_part_person = Persona
look_part_age = Edad
look_part_skin = Piel
look_part_head = Cabeza
look_part_hair = Peinado
look_part_hair_colour = Color de pelo
look_part_eyes = Ojos
look_part_brows = Cejas
look_part_nose = Nariz
look_part_mouth = Boca
look_part_rosy_cheeks = Mejillas rojas
look_part_freckles = Pecas
look_part_beard = Barba
look_part_moustache = Bigote
look_part_stubble = Sin afeitar
look_part_hat = Sombrero
look_part_hat_colour = Color del sombrero
look_part_glasses = Gafas
look_part_frames = Color de gafas
look_part_earrings = Aretes
look_part_hearing_aid = Audífono
look_part_top = Ropa
look_part_top_colour = Color de ropa
look_part_backdrop = Fondo

look_with = sí
look_without = no

look_person_man = hombre
look_person_woman = mujer

look_age_grown = adulta
look_age_child = infantil
look_age_young = adolescente
look_age_old = mayor

look_skin_pale = pálida
look_skin_fair = clara
look_skin_tan = dorada
look_skin_bronze = canela
look_skin_brown = morena
look_skin_dark = oscura

look_head_oval = ovalada
look_head_round = redonda
look_head_square = cuadrada

look_hair_short = corto
look_hair_spiky = de punta
look_hair_quiff = copete
look_hair_curly = rizado
look_hair_afro = afro
look_hair_bob = melenita
look_hair_bun = recogido
look_hair_ponytail = coleta
look_hair_long = largo
look_hair_braids = trenzas
look_hair_locs = rastas
look_hair_ringlets = rizos largos
look_hair_bald = calva

look_hair_colour_black = negro
look_hair_colour_brown = castaño
look_hair_colour_red = rojo
look_hair_colour_yellow = rubio
look_hair_colour_grey = gris
look_hair_colour_white = blanco

look_eyes_brown = café
look_eyes_blue = azules
look_eyes_green = verdes

look_brows_arched = arqueadas
look_brows_level = rectas
look_brows_quizzical = una alzada

look_nose_small = pequeña
look_nose_button = de botón
look_nose_big = grande

look_mouth_smile = sonrisa
look_mouth_grin = gran sonrisa
look_mouth_laugh = risa
look_mouth_smirk = pícara

look_beard_no = sin barba
look_beard_full = poblada
look_beard_pointed = en punta

look_moustache_no = sin bigote
look_moustache_bushy = poblado
look_moustache_curled = rizado

look_hat_no = nada
look_hat_cap = gorra
look_hat_beanie = gorro de lana
look_hat_brim = de ala ancha
look_hat_bowler = bombín
look_hat_hijab = hiyab
look_hat_turban = turbante

look_cloth_blue = azul
look_cloth_navy = azul marino
look_cloth_teal = turquesa
look_cloth_green = verde
look_cloth_orange = naranja
look_cloth_red = rojo
look_cloth_pink = rosa
look_cloth_purple = morado

look_glasses_no = sin gafas
look_glasses_round = redondas
look_glasses_square = cuadradas

look_frames_black = negro
look_frames_red = rojo
look_frames_purple = morado
look_frames_gold = dorado

look_earrings_no = sin aretes
look_earrings_beads = bolitas
look_earrings_hoops = aros

look_top_plain = camiseta
look_top_collar = camisa
look_top_stripes = a rayas
look_top_jacket = chaqueta
look_top_dungarees = overol

look_backdrop_sky = celeste
look_backdrop_peach = salmón
look_backdrop_mint = menta
look_backdrop_rose = rosa
look_backdrop_lilac = lila
look_backdrop_lemon = limón
