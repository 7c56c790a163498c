### What is said about a game, in the window, on phones and in a replay.

## Who won. $count is how many did, and $names lists them.

win_to_room =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } share the win!
    }
win_to_winner =
    { $count ->
        [one] You win!
       *[other] You share the win!
    }
win_to_loser =
    { $count ->
        [one] { $names } wins
       *[other] { $names } share the win
    }
win_shared_by_many = { $count } players share the win
# Nobody wins with a single point.
win_with_points =
    { $count ->
        [one] { $names } wins, with { $points } points!
       *[other] { $names } share the win, with { $points } points each!
    }
win_on_a_sheet =
    { $count ->
        [0] No question counted, so nobody wins.
        [one] { $names } wins.
       *[other] { $names } share the win.
    }
# For a screen reader. $result is one or more whole sentences.
told_game_over = Game over. { $result }
# Over a question, in either game.
told_asks = { $name } asks

## Mystery Faces: headlines for the room

told_turn = { $name }’s turn
told_answers = { $name } answers
told_question_of = { $name }’s question

## For a screen reader. $headline is one of the two above, and $latest is told_logged.

told_now = Now: { $headline }.
told_now_asked = Now: { $headline }. { $question }
told_now_after = Now: { $headline }. { $latest }.

## On a player's own phone. $name is the opponent.

told_keep_secret = Keep it secret!
told_nearly_ready = Nearly ready
told_your_turn = Your turn
# $names are the rest of the team, and $name is one of them.
told_with = You’re with { $names }
told_ask_instead = Ask for { $name }
told_is_answering = { $name } is answering
told_flip_faces = Flip faces down
told_is_flipping = { $name } is flipping
told_having_a_look = { $name } is having a look.
told_answer_aloud = Answer { $name } out loud.
told_thinking = { $name } is thinking.
told_look_up = Look at the big screen!
told_said_yes = “{ $question }” You said yes.
told_said_no = “{ $question }” You said no.

## While the room waits. $player is "phone" for a person on one, or else "computer".

told_waiting_look = Waiting for { $names } to look…
told_waiting_aloud = { $name } asks out loud, and flips on a phone.
told_waiting_question =
    { $player ->
        [phone] { $name } is choosing a question on a phone…
       *[computer] { $name } is choosing a question…
    }
told_waiting_answer =
    { $player ->
        [phone] { $name } is answering on a phone…
       *[computer] { $name } is answering…
    }
told_waiting_flips =
    { $player ->
        [phone] { $name } is flipping on a phone…
       *[computer] { $name } is flipping…
    }

## The boards and the log. $said is a question in brief or told_guessed; $answer is Yes or No.

told_faces_up =
    { $count ->
        [one] { $count } face up · { $name } has { $theirs }
       *[other] { $count } faces up · { $name } has { $theirs }
    }
told_faces_up_of =
    { $count ->
        [one] { $name } has { $count } face up
       *[other] { $name } has { $count } faces up
    }
told_faces =
    { $count ->
        [one] { $count } face
       *[other] { $count } faces
    }
told_pairs =
    { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }
told_flipped =
    { $count ->
        [0] Flipped none
       *[other] Flipped { $count }
    }
told_logged_aloud =
    { $count ->
        [0] { $name } flipped none
       *[other] { $name } flipped { $count }
    }
told_miss = It is not { $guess }! That costs { $name } only the turn.
told_miss_raised = { $miss } A few faces stand up again.
told_guessed = Guessed { $guess }
told_logged = { $name }: { $said } { $answer }
told_logged_miss = { $name } guessed { $guess }, and was wrong

## The ending. $guess and $held name one face, or two in the Challenge.

told_right_guess = { $winner } guessed { $guess }, and was right.
told_wrong_guess = { $loser } guessed { $guess }, but it was { $held }.
told_gave_up = { $loser } gave up.
told_misflip = { $loser } flipped { $face } down at question { $number } (“{ $said }” { $answer }).
told_misflip_aloud = { $loser } flipped { $face } down on turn { $number }.
told_misflip_some_time = { $loser } had flipped { $face } down.
told_misflip_at_start = { $loser } flipped { $face } down before asking anything.

## What an answer lets the asker flip. A $count here is at least five.

advice_muddled = No face fits all the answers, so a tag must be wrong. Start afresh, and ask about names.
advice_unaided = Flip down the faces that it rules out.
advice_keep_in_mind = Nothing more can go down yet: keep it in mind.
advice_all_down = Every face that it rules out is down.
advice_named = { $names } can go down.
advice_counted = { $count } faces can go down.
advice_together_named = With all the answers together, { $names } can go down.
advice_together_counted = With all the answers together, { $count } faces can go down.
advice_own_words_yes = Flip down the faces that it does not fit.
advice_own_words_no = Flip down the faces that it fits.
advice_own_words_neither = That tells you about only one of the two, so nothing can go down on it alone.

## The same in the Challenge. $what is one of the sentences above.

advice_both_yes = It is true of both, so all that it does not fit are out. { $what }
advice_either_no = It is true of neither, so all that it fits are out. { $what }
advice_either_yes = It is true of at least one, but the other could be anyone. { $what }
advice_both_no = It is untrue of at least one, but the other could be anyone. { $what }

## Before asking or guessing

advice_leaves = Yes leaves { $yes } · No leaves { $no }
advice_leaves_pairs =
    { $yes ->
        [one] Yes leaves { $yes } pair · No leaves { $no }
       *[other] Yes leaves { $yes } pairs · No leaves { $no }
    }
advice_guess_takes_a_turn = A guess takes a turn of its own, and you have flipped in this one.
advice_guess_costs = A wrong guess costs your turn.
advice_guess_loses = A wrong guess loses the game.

## Three-Way Split: how far it has come, and what is waited for

told_question = Question { $number } of { $count }
told_round = Round { $round } of { $rounds } · Question { $number } of { $count }
told_final_scores = Final scores
# The colours of the three cards, said to a child who knows no letters.
told_card_a = Orange
told_card_b = Green
told_card_c = Purple
told_your_question = Your question
told_too_few = Waiting until three players are here
told_asker_is_out = { $name } has stepped out
told_choosing = { $name } is choosing a question
told_join_next = You join at the next question
told_all_voted = Everybody has voted. Look at the big screen!
told_awaited = Waiting for { $names }.
# Comes first among the $names of told_awaited, when the reader has not voted.
told_you = you
told_awaited_many = Waiting for { $count } players.
told_next = Next: { $name } asks
told_next_me = Next: I ask
told_see_winner = See who won
told_pass = Pass
told_pass_last = Pass, and see who won
told_skip = Skip { $name }
told_drop = Drop the question
told_reveal_now = Reveal now
told_finish = End the game here

## The reveal. $letter is A, B or C, and there are at least three $voters.

told_split = Split bonus! { $asker } +{ $bonus }.
told_split_why = No answer got more than half of the { $voters } votes.
told_hangs_on = It all hangs on { $name }…
told_no_lead = Nobody has scored yet
told_takes_lead = { $name } takes the lead
told_keeps_lead = { $name } keeps the lead
told_share_lead = { $names } share the lead
told_many_share_lead = { $count } players share the lead
told_near_miss = So close! No bonus for { $asker }.
told_majority = No bonus for { $asker }.
told_majority_why = { $letter } got { $count } of the { $voters } votes, which is more than half.
told_unanimous = Too easy! { $asker } scores 0.
told_unanimous_why = Everybody picked the same, so all but the asker score { $voters }.
told_pick = +{ $points }
told_pick_alone = alone: 0
told_pick_too_easy = asker: 0
told_reason = { $count } picked { $letter }: +{ $count }.
told_reason_alone = Nobody else picked { $letter }: 0.
told_reason_too_easy = Everybody picked the same, so the asker scores 0.
# $pick is told_reason or told_reason_alone.
told_reason_bonus = { $pick } The question split the room: +{ $bonus } bonus.
told_no_vote = No vote, so no points.
told_no_votes = No vote, so no points: { $names }
told_company = You think like { $names }.
# $times is at least 2.
told_alike = { $names } thought alike, { $times } times out of { $count }.
told_best_split = Best split, { $a }–{ $b }–{ $c }: { $question }
told_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## A replay of either game

replay_under_way = This game is still under way, so its cards and votes are secret.
replay_no_moves = Only the result of this game is known.
replay_left = The game was left here, unscored.

## A replay of Mystery Faces

replay_holds = { $name } holds { $hand }.
replay_asks = { $name } asks: { $question }
replay_yes = { $question } { $name } says yes.
replay_no = { $question } { $name } says no.
replay_withdraws = { $name } takes the question back.
replay_takes_back = { $name } takes the answer back.
replay_guesses = { $name } guesses { $guess }.
replay_misses = { $name } guesses { $guess }. Wrong, but it costs only the turn.
replay_passes = { $name } asks out loud, and flips none.
replay_thinks_again = { $name } thinks again, leaving { $left }.
replay_flips_down = { $name } flips down { $down }, leaving { $left }.
replay_flips_up = { $name } puts { $up } back up, leaving { $left }.
replay_flips_both = { $name } flips down { $down } and puts { $up } back up, leaving { $left }.
# Takes the place of the names in $down or $up, where there are more than three.
replay_many_faces = { $count } faces

## A replay of Three-Way Split

replay_asks_in_round = { $name } asks, in round { $round }.
replay_votes_in = The votes are in: { $a } for A, { $b } for B and { $c } for C.
replay_corrected =
    { $letter ->
        [none] { $name }’s vote is corrected to no vote.
       *[other] { $name }’s vote is corrected to { $letter }.
    }
replay_taken_back = The question is taken back.
replay_dropped = The question is dropped, unscored.
replay_steps_out = { $name } steps out.
replay_steps_in = { $name } steps in.
