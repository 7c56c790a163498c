look_page_person = Qui
look_page_hair = Cheveux
look_page_features = Visage
look_page_worn = Accessoires
look_page_clothes = Habits

look_part_person = Personne
look_part_age = Âge
look_part_skin = Peau
look_part_head = Tête
look_part_hair = Coiffure
look_part_hair_colour = Couleur
look_part_eyes = Yeux
look_part_brows = Sourcils
look_part_nose = Nez
look_part_mouth = Bouche
look_part_rosy_cheeks = Joues roses
look_part_freckles = Taches de rousseur
look_part_beard = Barbe
look_part_moustache = Moustache
look_part_stubble = Barbe de 3 jours
look_part_hat = Couvre-chef
look_part_hat_colour = Couleur du chapeau
look_part_glasses = Lunettes
look_part_frames = Monture
look_part_earrings = Boucles d’oreilles
look_part_hearing_aid = Aide auditive
look_part_top = Haut
look_part_top_colour = Couleur du haut
look_part_backdrop = Fond

look_with = oui
look_without = non

look_person_man = homme
look_person_woman = femme

look_age_grown = adulte
look_age_child = enfant
look_age_young = ado
look_age_old = senior

look_skin_pale = pâle
look_skin_fair = claire
look_skin_tan = hâlée
look_skin_bronze = mate
look_skin_brown = brune
look_skin_dark = foncée

look_head_oval = ovale
look_head_round = ronde
look_head_square = carrée

look_hair_short = courts
look_hair_spiky = en pics
look_hair_quiff = houppette
look_hair_curly = frisés
look_hair_afro = afro
look_hair_bob = carré
look_hair_bun = chignon
look_hair_ponytail = queue de cheval
look_hair_long = longs
look_hair_braids = tresses
look_hair_locs = locks
look_hair_ringlets = anglaises
look_hair_bald = chauve

look_hair_colour_black = noirs
look_hair_colour_brown = bruns
look_hair_colour_red = roux
look_hair_colour_yellow = blonds
look_hair_colour_grey = gris
look_hair_colour_white = blancs

look_eyes_brown = marron
look_eyes_blue = bleus
look_eyes_green = verts

look_brows_arched = arqués
look_brows_level = droits
look_brows_quizzical = un levé

look_nose_small = petit
look_nose_button = rond
look_nose_big = gros

look_mouth_smile = sourire
look_mouth_grin = grand sourire
look_mouth_laugh = rire
look_mouth_smirk = en coin

look_beard_no = sans barbe
look_beard_full = fournie
look_beard_pointed = en pointe

look_moustache_no = sans moustache
look_moustache_bushy = touffue
look_moustache_curled = en guidon

look_hat_no = aucun
look_hat_cap = casquette
look_hat_beanie = bonnet
look_hat_brim = capeline
look_hat_bowler = melon
look_hat_hijab = hijab
look_hat_turban = turban

look_cloth_blue = bleu
look_cloth_navy = marine
look_cloth_teal = bleu canard
look_cloth_green = vert
look_cloth_orange = orange
look_cloth_red = rouge
look_cloth_pink = rose
look_cloth_purple = violet

look_glasses_no = sans lunettes
look_glasses_round = rondes
look_glasses_square = carrées

look_frames_black = noire
look_frames_red = rouge
look_frames_purple = violette
look_frames_gold = dorée

look_earrings_no = sans boucles
look_earrings_beads = perles
look_earrings_hoops = anneaux

look_top_plain = T-shirt
look_top_collar = chemise
look_top_stripes = marinière
look_top_jacket = veste
look_top_dungarees = salopette

look_backdrop_sky = ciel
look_backdrop_peach = pêche
look_backdrop_mint = menthe
look_backdrop_rose = rose
look_backdrop_lilac = lilas
look_backdrop_lemon = citron
