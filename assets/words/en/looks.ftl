### The parts of a drawn face, as the face maker names them.

## Its pages

look_page_person = Who
look_page_hair = Hair
look_page_features = Face
look_page_worn = Hat and glasses
look_page_clothes = Clothes

## Its rows

look_part_person = Person
look_part_age = Age
look_part_skin = Skin
look_part_head = Head
look_part_hair = Hair style
look_part_hair_colour = Hair colour
look_part_eyes = Eyes
look_part_brows = Eyebrows
look_part_nose = Nose
look_part_mouth = Mouth
look_part_rosy_cheeks = Rosy cheeks
look_part_freckles = Freckles
look_part_beard = Beard
look_part_moustache = Moustache
look_part_stubble = Stubble
look_part_hat = Headwear
look_part_hat_colour = Headwear colour
look_part_glasses = Glasses
look_part_frames = Frame colour
look_part_earrings = Earrings
look_part_hearing_aid = Hearing aid
look_part_top = Top
look_part_top_colour = Top colour
look_part_backdrop = Background

## For a part that a face has or lacks, such as freckles

look_with = yes
look_without = no

## Each part’s choices. The cloth colours serve both headwear and a top.

look_person_man = man
look_person_woman = woman

look_age_grown = grown-up
look_age_child = child
look_age_young = teenager
look_age_old = old

look_skin_pale = pale
look_skin_fair = fair
look_skin_tan = tan
look_skin_bronze = bronze
look_skin_brown = brown
look_skin_dark = dark

look_head_oval = oval
look_head_round = round
look_head_square = square

look_hair_short = short
look_hair_spiky = spiky
look_hair_quiff = quiff
look_hair_curly = curly
look_hair_afro = afro
look_hair_bob = bob
look_hair_bun = bun
look_hair_ponytail = ponytail
look_hair_long = long
look_hair_braids = braids
look_hair_locs = locs
look_hair_ringlets = long curls
look_hair_bald = bald

look_hair_colour_black = black
look_hair_colour_brown = brown
look_hair_colour_red = red
look_hair_colour_yellow = yellow
look_hair_colour_grey = grey
look_hair_colour_white = white

look_eyes_brown = brown
look_eyes_blue = blue
look_eyes_green = green

look_brows_arched = arched
look_brows_level = level
look_brows_quizzical = one raised

look_nose_small = small
look_nose_button = button
look_nose_big = big

look_mouth_smile = smile
look_mouth_grin = grin
look_mouth_laugh = laugh
look_mouth_smirk = smirk



look_beard_no = no beard
look_beard_full = full
look_beard_pointed = pointed

look_moustache_no = no moustache
look_moustache_bushy = bushy
look_moustache_curled = curled

look_hat_no = none
look_hat_cap = cap
look_hat_beanie = bobble hat
look_hat_brim = sun hat
look_hat_bowler = bowler
look_hat_hijab = hijab
look_hat_turban = turban

look_cloth_blue = blue
look_cloth_navy = navy
look_cloth_teal = teal
look_cloth_green = green
look_cloth_orange = orange
look_cloth_red = red
look_cloth_pink = pink
look_cloth_purple = purple

look_glasses_no = no glasses
look_glasses_round = round
look_glasses_square = square

look_frames_black = black
look_frames_red = red
look_frames_purple = purple
look_frames_gold = gold

look_earrings_no = no earrings
look_earrings_beads = beads
look_earrings_hoops = hoops

look_top_plain = T-shirt
look_top_collar = shirt
look_top_stripes = stripes
look_top_jacket = jacket
look_top_dungarees = dungarees


look_backdrop_sky = sky
look_backdrop_peach = peach
look_backdrop_mint = mint
look_backdrop_rose = rose
look_backdrop_lilac = lilac
look_backdrop_lemon = lemon
