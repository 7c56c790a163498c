### The parts of a drawn face, as the face maker names them.

## Its pages


## For a part that a face has or lacks, such as freckles


## Each part, and then its choices. The cloth colours serve both a hat and a top.

look_person_man = man
look_person_woman = woman

look_age_grown = grown-up
look_age_young = young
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
look_hair_long = long
look_hair_braids = braids
look_hair_ringlets = long curls
look_hair_bald = bald

look_hair_colour_black = black
look_hair_colour_brown = brown
look_hair_colour_red = red
look_hair_colour_yellow = yellow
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

look_hat_no = no hat
look_hat_cap = cap
look_hat_beanie = bobble hat
look_hat_brim = sun hat
look_hat_bowler = bowler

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
