### The coach. $game is the classic game or the Challenge.

coach_title = The coach
coach_percent = { $number }%
coach_meter = Chance of winning: { $first } { $ours }, { $second } { $theirs }
# $ours is told_faces or told_pairs.
coach_exact = { $ours } left against { $theirs }. The chance of winning, if both play their best.
coach_close = { $ours } left against { $theirs }. A close guide to the chance of winning, if both play their best.
coach_by_flips = Going by the faces that { $name } left standing.
coach_by_both_flips = Going by the faces that you both left standing.
coach_hint = Give me a hint
coach_hint_spoken = Hint: { $advice } { $reason }

## Hints

hint_guess = Guess { $choice }.
hint_or_pair = { $rest }, or { $last }
hint_guess_any = Guess any of the { $count } that are left.
hint_only_standing =
    { $game ->
       *[classic] No other face is still standing.
        [challenge] No other pair is still standing.
    }
hint_only_fitting =
    { $game ->
       *[classic] No other face fits the answers.
        [challenge] No other pair fits the answers.
    }
hint_own_card =
    { $game ->
       *[classic] { $reason } But if you hold one of the two, guess the other!
        [challenge] { $reason } But if you hold a face of one pair, guess the other!
    }
hint_own_hand = Your own hand ruled out the rest.
# $why is one of the four below.
hint_ask = Yes leaves { $yes }, no leaves { $no }. { $why }
hint_even = That is as even as it gets.
hint_bold = Half and half would be too slow here, so it pays to be bold.
hint_as_good = In this race, that is as good as half and half.
hint_closest = The coach found nothing closer to half and half.
hint_gamble_forgiven = A guess is right 1 time in { $count }, and a miss costs you only the turn.
hint_gamble_last_turn =
    { $game ->
       *[classic] They are down to one face, so this may be your last turn. A guess is right 1 time in { $count }.
        [challenge] They are down to one pair, so this may be your last turn. A guess is right 1 time in { $count }.
    }
hint_gamble_behind = They are far ahead. A guess is right 1 time in { $count }; asking wins only { $chance }.

## The review. $before is told_faces or told_pairs.

review_open = Review the game
review_title = The coach’s review
review_not_replayed = This game’s moves could not be played through again.
review_right = Right
review_wrong = Wrong
review_gave_up = Gave up
review_asked = “{ $answer }” left { $left } of { $before }, and a chance of { $chance }.
review_guessed = { $answer }, with { $before } left.
review_gave_up_with = With { $before } left.
review_turn_caption = Turn { $number } · { $name }
review_better = Better
review_good = A good move.
review_good_why = The coach knows of none that wins more often.
review_keep_on = Never say die.
review_keep_on_why = Even a wild guess can win.
review_unclear = Hard to say.
review_unclear_why = The faces left standing do not show what this move was worth.
review_note = { $caption }, wins { $chance }: { $headline } { $words }
review_plot_title = { $name }’s chance of winning
review_plot_spoken = { $name }’s chance, turn by turn: { $chances }
review_ahead = { $name } ahead
review_exact = With best play from each turn on
review_close = A close guide, with best play from each turn on
review_turns = Turn by turn
review_turn = Turn { $number }, { $name }: { $played }.
review_turn_mistake = Turn { $number }, { $name }: { $played }. There was a better move.
review_costliest = { $name }’s costliest move
review_cost = Turn { $number }, { $from } down to { $to }: { $said }
review_no_mistake = { $name } made no slip
review_no_move = No move that the coach could judge.
review_earned = A well-earned win.
review_none_seen = None that the coach could see.
review_unlucky = The luck went the other way.
review_aloud = Asking out loud left { $left } of { $before }, and a chance of { $chance }.
