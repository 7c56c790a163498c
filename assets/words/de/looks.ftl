look_page_person = Wer
look_page_hair = Haare
look_page_features = Gesicht
look_page_worn = Hut und Brille
look_page_clothes = Kleidung

look_part_person = Person
look_part_age = Alter
look_part_skin = Haut
look_part_head = Kopf
look_part_hair = Frisur
look_part_hair_colour = Haarfarbe
look_part_eyes = Augen
look_part_brows = Brauen
look_part_nose = Nase
look_part_mouth = Mund
look_part_rosy_cheeks = Rote Wangen
look_part_freckles = Sommersprossen
look_part_beard = Bart
look_part_moustache = Schnurrbart
look_part_stubble = Stoppeln
look_part_hat = Auf dem Kopf
look_part_hat_colour = Hutfarbe
look_part_glasses = Brille
look_part_frames = Brillenfarbe
look_part_earrings = Ohrringe
look_part_hearing_aid = Hörgerät
look_part_top = Oberteil
look_part_top_colour = Stofffarbe
look_part_backdrop = Hintergrund

look_with = ja
look_without = nein

look_person_man = Mann
look_person_woman = Frau

look_age_grown = erwachsen
look_age_child = Kind
look_age_young = Teenager
look_age_old = alt

look_skin_pale = blass
look_skin_fair = hell
look_skin_tan = gebräunt
look_skin_bronze = bronze
look_skin_brown = braun
look_skin_dark = dunkel

look_head_oval = oval
look_head_round = rund
look_head_square = eckig

look_hair_short = kurz
look_hair_spiky = Igel
look_hair_quiff = Tolle
look_hair_curly = lockig
look_hair_afro = Afro
look_hair_bob = Bob
look_hair_bun = Dutt
look_hair_ponytail = Pferdeschwanz
look_hair_long = lang
look_hair_braids = Zöpfe
look_hair_locs = Locs
look_hair_ringlets = lange Locken
look_hair_bald = Glatze

look_hair_colour_black = schwarz
look_hair_colour_brown = braun
look_hair_colour_red = rot
look_hair_colour_yellow = blond
look_hair_colour_grey = grau
look_hair_colour_white = weiß

look_eyes_brown = braun
look_eyes_blue = blau
look_eyes_green = grün

look_brows_arched = gebogen
look_brows_level = gerade
look_brows_quizzical = eine hoch

look_nose_small = klein
look_nose_button = Stupsnase
look_nose_big = groß

look_mouth_smile = lächelt
look_mouth_grin = grinst
look_mouth_laugh = lacht
look_mouth_smirk = schmunzelt

look_beard_no = kein Bart
look_beard_full = voll
look_beard_pointed = spitz

look_moustache_no = kein Schnurrbart
look_moustache_bushy = buschig
look_moustache_curled = gezwirbelt

look_hat_no = nichts
look_hat_cap = Kappe
look_hat_beanie = Pudelmütze
look_hat_brim = Sonnenhut
look_hat_bowler = Melone
look_hat_hijab = Kopftuch
look_hat_turban = Turban

look_cloth_blue = blau
look_cloth_navy = marine
look_cloth_teal = petrol
look_cloth_green = grün
look_cloth_orange = orange
look_cloth_red = rot
look_cloth_pink = pink
look_cloth_purple = lila

look_glasses_no = keine Brille
look_glasses_round = rund
look_glasses_square = eckig

look_frames_black = schwarz
look_frames_red = rot
look_frames_purple = lila
look_frames_gold = gold

look_earrings_no = keine Ohrringe
look_earrings_beads = Perlen
look_earrings_hoops = Ringe

look_top_plain = T-Shirt
look_top_collar = Hemd
look_top_stripes = Streifen
look_top_jacket = Jacke
look_top_dungarees = Latzhose

look_backdrop_sky = Himmel
look_backdrop_peach = Pfirsich
look_backdrop_mint = Minze
look_backdrop_rose = Rose
look_backdrop_lilac = Flieder
look_backdrop_lemon = Zitrone
