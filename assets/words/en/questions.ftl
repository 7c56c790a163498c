### The questions of Mystery Faces. $scope says whom one is about: the classic game's one card, or
### both or either of the Challenge's two.

## The built-in traits

ask_hat =
    { $scope ->
       *[classic] Does your person wear a hat?
        [both] Do both of your people wear a hat?
        [either] Does either of your people wear a hat?
    }
ask_glasses =
    { $scope ->
       *[classic] Does your person wear glasses?
        [both] Do both of your people wear glasses?
        [either] Does either of your people wear glasses?
    }
ask_beard =
    { $scope ->
       *[classic] Does your person have a beard?
        [both] Do both of your people have a beard?
        [either] Does either of your people have a beard?
    }
ask_moustache =
    { $scope ->
       *[classic] Does your person have a moustache?
        [both] Do both of your people have a moustache?
        [either] Does either of your people have a moustache?
    }
ask_woman =
    { $scope ->
       *[classic] Is your person a woman?
        [both] Are both of your people women?
        [either] Is either of your people a woman?
    }
ask_hair =
    { $scope ->
       *[classic] Does your person have { $colour } hair?
        [both] Do both of your people have { $colour } hair?
        [either] Does either of your people have { $colour } hair?
    }
ask_long_hair =
    { $scope ->
       *[classic] Does your person have long hair?
        [both] Do both of your people have long hair?
        [either] Does either of your people have long hair?
    }
ask_curly_hair =
    { $scope ->
       *[classic] Does your person have curly hair?
        [both] Do both of your people have curly hair?
        [either] Does either of your people have curly hair?
    }
ask_bald =
    { $scope ->
       *[classic] Is your person bald?
        [both] Are both of your people bald?
        [either] Is either of your people bald?
    }
ask_eyes =
    { $scope ->
       *[classic] Does your person have { $colour } eyes?
        [both] Do both of your people have { $colour } eyes?
        [either] Does either of your people have { $colour } eyes?
    }
ask_big_nose =
    { $scope ->
       *[classic] Does your person have a big nose?
        [both] Do both of your people have a big nose?
        [either] Does either of your people have a big nose?
    }
ask_rosy_cheeks =
    { $scope ->
       *[classic] Does your person have rosy cheeks?
        [both] Do both of your people have rosy cheeks?
        [either] Does either of your people have rosy cheeks?
    }
ask_freckles =
    { $scope ->
       *[classic] Does your person have freckles?
        [both] Do both of your people have freckles?
        [either] Does either of your people have freckles?
    }
ask_earrings =
    { $scope ->
       *[classic] Does your person wear earrings?
        [both] Do both of your people wear earrings?
        [either] Does either of your people wear earrings?
    }
# “black hair”
trait_label_colour = { $value } { $name }

## Home-made traits. $question is whole, as its owner typed it.

trait_question_choice = { $question } { $value }?
# For a trait that has only a name.
trait_question_plain = { $label }?
question_of_both = Both of them: { $question }
question_of_either = Either of them: { $question }

## Several traits, names and pointing

question_any = Any of these? { $traits }
question_all = All of these? { $traits }
ask_before =
    { $scope ->
       *[classic] Does the name come before { $name } in the alphabet?
        [both] Do both names come before { $name } in the alphabet?
        [either] Does either name come before { $name } in the alphabet?
    }
ask_among =
    { $scope ->
       *[classic] Is your person { $names }?
        [both] Are both of your people among { $names }?
        [either] Is either of your people { $names }?
    }
# $count is at least five.
ask_among_many =
    { $scope ->
       *[classic] Is your person one of these { $count }?
        [both] Are both of your people among these { $count }?
        [either] Is either of your people one of these { $count }?
    }

## In brief, for the log

brief_list = { $items }?
brief_before = before { $name }?
brief_among_many = one of these { $count }?
brief_aloud = asked out loud
brief_both = Both: { $gist }
brief_either = Either: { $gist }
reminder_at_least_one = At least one: { $gist }
reminder_not_both = Not both: { $gist }
