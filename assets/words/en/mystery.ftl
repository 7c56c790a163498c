### Mystery Faces in the window. $game is the classic game or the Challenge.

## The deal, and peeking

deal_title =
    { $game ->
       *[classic] { $name }’s mystery card
        [challenge] { $name }’s mystery cards
    }
deal_hold =
    { $game ->
       *[classic] Press and hold the card to look
        [challenge] Press and hold the cards to look
    }
deal_cannot_see = { $name } can’t see.
deal_ready = I’m ready
deal_is_ready = { $name } is ready ✓
deal_is_looking = { $name } is looking
peek_look_away = { $name }, look away!
peek_hold = Hold to peek
peek_named = Hold to peek at { $name }’s card
peek_on_phones = The cards are on the phones.
peek_spoken = Your card: { $card }
peek_spoken_two = Your card: { $first }. And: { $second }

## Asking

ask_tab_traits = Traits
ask_tab_name = Name
ask_tab_point = Point
ask_tab_own_words = Own words
ask_either = Either of them
ask_both = Both of them
ask_one_trait = One trait
ask_any_of = Any of…
ask_all_of = All of…
ask_how_name = Choose a face on the board, to ask whether the name comes before theirs.
ask_how_point = Choose the faces on the board that you want to point at.
ask_how_own_words = Ask anything with a yes or no answer. Say it out loud, or type it.
ask_your_question = Your question
ask_prompt = What would you like to ask?
ask_now = Ask
ask_out_loud = I asked out loud

## Answering and flipping

answer_withdraw = Change the question
answer_look_again = Look again!
answer_insist = My answer stands
answer_was_yes = Yes!
answer_was_no = No!
answer_take_back = Take the answer back
flip_for_me = Flip them for me
flip_done = Done flipping

## Guessing

guess_open = Guess…
guess_ask_instead = Ask a question instead
guess_prompt =
    { $game ->
       *[classic] Who is it? Choose a face on the board.
        [challenge] Who are they? Choose two faces on the board.
    }
guess_is_it = Is it { $names }?
guess_confirm = Yes, that’s my guess

## Around the board

board_coach = Coach
board_small = { $name }’s board: { $count } up
board_keep_in_mind = Keep in mind
board_no_reminders = Answers that flip nothing are kept here.
board_guess_next_turn = That leaves { $names }. Guess on your next turn!
log_title = Asked so far
log_all = The questions
log_open = All the questions
log_none = None were asked.
log_none_yet = No questions yet.
ending_had = { $name } had
ending_had_hand = { $name } had { $hand }

## Tips in a first game

tip_ask = Choose what to ask about. The faces that it fits light up.
tip_peek = Not sure of your answer? Hold your mystery card to peek.
tip_small_board = The small board shows how close the other player is.
tip_arrows = Click each face with an arrow to flip it down.
tip_flip = A click flips any face down, or brings it back.
tip_guess = Nearly there! A guess takes a turn of its own.
