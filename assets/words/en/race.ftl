### What is said about a series and its players.

## The games

kind_mystery = Mystery Faces
kind_challenge = Mystery Faces Challenge
kind_split = Three-Way Split
kind_away = A game on a real board

## Players' names, of at most 24 characters

level_easy = Easy Bot
level_sharp = Sharp Bot
level_perfect = Perfect Bot
player_stand_in = Player { $number }
player_unknown = Somebody

## Players' colours

player_colour_coral = Coral
player_colour_sky = Sky
player_colour_lime = Lime
player_colour_pink = Pink
player_colour_amber = Amber
player_colour_violet = Violet
player_colour_mint = Mint
player_colour_lemon = Lemon
player_colour_aqua = Aqua
player_colour_silver = Silver

## The goal, beside the score

race_goal_none = games won
race_goal_tonight = leader wins
race_goal =
    { $target ->
        [1] first to one
        [2] first to two
        [3] first to three
        [4] first to four
        [5] first to five
        [6] first to six
        [7] first to seven
        [8] first to eight
        [9] first to nine
        [10] first to ten
       *[other] first to { $target }
    }

## The goal, as a heading

race_heading_none = Games won
race_heading_tonight = Leader wins
race_heading_level = Level on top: play on until one leads alone
race_heading_waits = The crown waits for this game to end
race_heading =
    { $target ->
        [1] First to one
        [2] First to two
        [3] First to three
        [4] First to four
        [5] First to five
        [6] First to six
        [7] First to seven
        [8] First to eight
        [9] First to nine
        [10] First to ten
       *[other] First to { $target }
    }

## One game's result

race_beat = { $names } beat { $loser }
race_won =
    { $count ->
       *[other] { $names } won
    }

## The score

race_wins =
    { $count ->
        [one] { $name }: { $count } win
       *[other] { $name }: { $count } wins
    }
race_score = { $name } { $wins }
# $top is three of race_score, with commas between.
race_score_and_more = { $top } and { $more } more
race_story_champion =
    { $games ->
        [one] { $name } is the Champion, after { $games } game
       *[other] { $name } is the Champion, after { $games } games
    }
race_story_leader =
    { $games ->
        [one] { $name } leads after { $games } game
       *[other] { $name } leads after { $games } games
    }
race_story_two_level =
    { $games ->
        [one] { $names } are level after { $games } game
       *[other] { $names } are level after { $games } games
    }
race_story_level =
    { $games ->
        [one] { $count } players are level after { $games } game
       *[other] { $count } players are level after { $games } games
    }

## The Champion

race_champion = { $name } is the Champion!
race_you_are_champion = You are the Champion!
race_margin = { $wins }–{ $losses } over { $loser }
race_record =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
player_team = Team { $name }

## Match point

race_match_point = Match point!
race_decider = The decider!
race_match_point_for = Match point for { $names }!
race_match_point_many = Match point for { $count } players!

## Awards, each with what it is for

# A team shares these feats, so they say who won, and not who guessed.
award_guess = The boldest guess
award_guess_for = Won with { $count } faces still up
award_splitter = The best splitter
award_splitter_for =
    { $count ->
        [one] Split the room once
       *[other] Split the room { $count } times
    }
award_reader = The mind reader
award_reader_for =
    { $count ->
        [one] Picked the room’s favourite once
       *[other] Picked the room’s favourite { $count } times
    }
award_giant = The giant-killer
award_giant_for =
    { $count ->
        [one] Beat the Champion once
       *[other] Beat the Champion { $count } times
    }
award_quickest = The quickest win
award_quickest_for = Won on turn { $count }
award_streak = The hot streak
award_streak_for = Won { $count } games in a row
award_spirit = The free spirit
award_spirit_for =
    { $count ->
        [one] Stood alone on an answer once
       *[other] Stood alone on an answer { $count } times
    }
award_winner = On the board
award_winner_for =
    { $count ->
        [one] Won a game
       *[other] Won { $count } games
    }
award_sport = The good sport
award_sport_for =
    { $count ->
        [0] Came along to watch
        [one] Played a game
       *[other] Played { $count } games
    }
# $title is one of the awards above.
award_to = { $name }: { $title }
