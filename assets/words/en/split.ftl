### Three-Way Split in the window.

split_scores = Scores
split_is_out = { $name } (out)
split_next = Next: { $name } asks
split_see_winner = See who won
split_correct = Correct a vote
split_correct_which = Question
split_who_is_in = Who’s in
split_place = Place { $rank }: { $name }
split_each = +{ $count } each

## Writing

split_turn_to_ask = Now: { $name }’s turn to ask
split_prompt = What would split the room three ways?
split_writing_on_phone = { $name } is writing on their phone…
split_bring_somebody = { $cause } Bring somebody in with “Who’s in”.
split_write_or_draw = Write your own, or draw one
split_answer = Answer { $letter }
split_ask = Ask the room
split_draw = Draw a question
split_draw_another = Draw another
split_pass = Pass
split_clear = Clear
split_back_to_mine = Back to mine

## Voting

split_reminder = Pick what you think most of the room will pick. It need not be your favourite.
split_by_keyboard = Pass the keyboard
split_by_paper = Paper
split_voted = { $voted } of { $all } have voted
split_press = { $name }, press A, B or C
split_all_voted = Everybody has voted
split_on_phones = Vote on your phones
split_reveal = Reveal
split_reveal_now = Reveal now
split_skip = Skip { $name }
split_drop = Drop it
split_drop_named = Drop the question
split_edit = Edit it
split_edit_named = Edit the question

## Tips in a first game

tip_write = A question that divides the room earns the asker a bonus.
tip_vote = You score a point for everybody who picks the same as you.
tip_reveal = Alone on an answer? That scores nothing, so follow the crowd.
