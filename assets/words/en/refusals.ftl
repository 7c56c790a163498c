### Why a move, an order or a name was refused.

## Either game

refusal_over = The game is over.
refusal_not_now = That can’t be done just now.

## Mystery Faces

refusal_look_again = Look again!
refusal_not_on_board = That is about a face or trait that is not on the board.
refusal_wrong_scope = “Both” and “either” belong to the Challenge, where every question needs one.
refusal_long_question = A question can have at most { $most } characters.
refusal_wrong_guess_size = A guess names one face, or two in the Challenge.
refusal_impossible_deal = Those cards cannot have been dealt from this board.

## Three-Way Split

refusal_no_vote = That player has no vote on this question.
refusal_not_playing = That player is not in this game.
refusal_too_few = Three-Way Split needs at least three players.
refusal_too_many = Three-Way Split has room for { $most } players.
refusal_rounds = A game has from 1 to { $most } rounds.
refusal_last_one_in = Somebody has to stay. Finish the game instead.
refusal_no_askers_vote = A question needs its asker’s vote.
refusal_too_few_votes = A question needs at least three votes.

## A question that is not fit to ask. $letter is A, B or C.

flaw_no_text = The question is missing.
flaw_long_text = The question is longer than { $most } characters.
flaw_no_answer = Answer { $letter } is missing.
flaw_long_answer = Answer { $letter } is longer than { $most } characters.
flaw_same_answers = Two of the answers are the same.
flaw_too_many_answers = There are too many answers: { $count }, where a question takes exactly three.

## A player's name

refusal_no_name = Type a name.
refusal_long_name = A name can have at most { $most } characters.
refusal_name_taken = { $name } is taken. Choose another name, or add an initial.

## What is wrong with a save. Each stands in brackets, after the news that the file is damaged.

save_player_twice = a player is listed twice
save_bad_target = its target is not from 1 to 20
save_unknown_player = a game names an unknown player

## A series

refusal_newer_rules = A newer Parlour began this game, by edition { $edition } of the rules. Update Parlour to open it.
refusal_no_game = No game is under way.
refusal_game_under_way = Finish or abandon the game under way first.
refusal_crowned = This championship has its Champion.
refusal_repeat = That has been counted already.
refusal_stale = Too late: the game has moved on.
refusal_not_yours = That is somebody else’s move.
refusal_stranger = That player is not in this championship.
refusal_needs_two = Mystery Faces needs two different players.
refusal_full = A championship has room for { $most } players at a time.
refusal_no_winner = Choose who won.
refusal_not_entered = Only the latest result, or a win on a real board, can be taken back.
refusal_bad_title = A championship needs a name of 1 to { $most } characters.
refusal_bad_target = The target is from 1 to { $most } wins.
