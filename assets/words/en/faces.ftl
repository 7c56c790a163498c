### Face sets, and the casts that are dealt from them.

## Why a set, or a change to one, is refused

faces_too_many = A set holds at most { $most } faces.
faces_too_many_traits = A set holds at most { $most } traits.
faces_too_many_choices = A trait has at most { $most } choices.
faces_long_name = A name has at most { $most } characters.
faces_long_cover = The title has at most { $title } characters, and the dedication { $dedication }.
faces_long_question = A trait’s question has at most { $most } characters.
faces_trait_needs_name = A trait and each of its choices need a name of 1 to { $most } characters.
faces_same_trait = There is already a trait called { $name }.
faces_same_choice = The choice { $choice } is there twice.
faces_same_id = Two faces have the same id.
faces_bad_crop = A crop lies outside its picture.

## What is wrong in a file. Each follows its name or a line's number, and a colon.

faces_bad_picture_id = a picture's name is 32 hexadecimal digits
cast_too_few = a game needs at least { $least } faces, and there are only { $count }
cast_too_many = a board holds at most { $most } faces, and there are { $count }
cast_stray_trait = a trait belongs to a face that is not on the board
cast_no_such_place = no board has that many faces

## The check-up

health_too_few =
    { $count ->
        [one] A game needs 1 more face.
       *[other] A game needs { $count } more faces.
    }
health_no_name =
    { $count ->
        [one] 1 face needs a name.
       *[other] { $count } faces need a name.
    }
# $count is at least 2.
health_same_name = { $count } faces are called { $name }.
health_no_picture = The picture of { $name } is missing.
health_no_face = Check the card of { $name }: no face was found.
health_two_faces = Check the card of { $name }: it shows a second face.
health_more_people = There are more people in the photo of { $name }.
health_newcomers = Tick the traits of { $names }. Until then, a board that holds them plays without those traits.
health_unfinished = Finish tagging { $names }.
health_untagged = “{ $name }” is not tagged for { $names }.
health_nobody_has = No card has “{ $name }”.
health_everybody_has = Every card has “{ $name }”.
health_nothing_new = “{ $name }” tells no more than “{ $other }”.
health_twins = No trait tells { $names } apart.
# A trait in a list of $names.
health_quoted = “{ $name }”
# The last item of a long list of $names. $count is at least 2.
health_others = { $count } others
# Stands for a face's name in the middle of a sentence.
health_unnamed_face = an unnamed face

## Names that Parlour gives

# On a card, with a number after it.
cast_nameless_face = Face
cast_people = The Parlour cast
cast_monsters = The monsters
# The 24 built-in faces, in this order, one word apiece. Change only a name that does not travel.
cast_people_names = Ada Bruno Cleo Dev Edith Finn Gia Hugo Ines Jonas Kemi Leo Mei Nico Olga Pablo Rosa Sami Tess Umar Vera Walt Yara Zeke
cast_monsters_names = Ambli Blumo Clomp Dimba Elbo Fumfi Glimp Hoplo Ibbi Jelbo Kiblo Limli Murbo Nuffi Olmi Plofi Rombu Snorf Tiblu Umbi Vrum Wubli Yelmi Zumli
cast_random = A new cast
# First names for random faces: at least 24 of each, one word apiece.
cast_women =
    Abby Amara Anika Asha Bea Bella Bina Carla Celia Cora Daisy Dina Dora Elsa
    Esme Eva Farah Fern Flora Greta Gwen Hana Hazel Heidi Ida Iris Ivy Jade Josie June Kaya Kira
    Lena Lila Lucia Mabel Mina Molly Nadia Nell Nora Olive Opal Petra Pia Polly Rina Rita Ruby
    Sana Sofia Suki Tara Thea Una Viola Wanda Wilma Yuki Zara Zoe
cast_men =
    Abel Amir Arlo Axel Basil Boris Caleb Cyril Diego Duncan Eli Emil Enzo Ezra
    Felix Fred Gus Hank Hassan Hiro Idris Igor Ivan Jasper Juan Jude Karl Kenji Kofi Lars Luca
    Marco Milo Monty Ned Nigel Noah Omar Oscar Otto Pedro Percy Ralph Ravi Rufus Seth Stan Sven
    Tariq Theo Toby Ugo Vince Wilf Xavier Yusuf Zack
health_unnamed =
    { $count ->
        [one] an unnamed face
       *[other] { $count } unnamed faces
    }
