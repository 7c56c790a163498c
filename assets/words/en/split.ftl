### Three-Way Split in the window.

split_scores = Scores
split_correct = Correct a vote
split_correct_which = Question
split_who_is_in = Who’s in
split_place = Place { $rank }: { $name }
split_line = Over this line, { $asker } loses the bonus
split_see_votes = See the votes
split_see_scores = See the scores

## The Host menu

host_title = Host
split_by_keyboard = Vote by passing the keyboard
split_by_paper = Vote on paper
split_edit = Edit the question

## Writing

split_turn_to_ask = Now: { $name }’s turn to ask
split_prompt = { $name }, what would split the room?
split_little_prompt = { $name }, pick your question!
split_bring_somebody = { $cause } Bring somebody in from the Host menu.
split_write_own = Write my own
split_back_to_dealt = Pick a question
split_answer = Answer { $letter }
split_picture = Picture for { $letter }
split_ask = Ask the room
split_ask_this = Ask this: { $question }
split_deal_again = Three others
split_letters_left =
    { $count ->
        [one] Room for 1 more letter
       *[other] Room for { $count } more letters
    }
split_letters_over =
    { $count ->
        [one] 1 letter too many
       *[other] { $count } letters too many
    }

## Voting

split_reminder = What will most of the room pick? It need not be your favourite.
split_voted = { $voted } of { $all } have voted
split_away = { $name }: their phone is away
split_press = { $name }, press A, B or C
split_little_pick = { $name }, which will most of us pick?
split_eyes_shut = Everybody else, shut your eyes!
split_eyes_open = Thank you. Eyes open!
split_unskip = Click a greyed face, and they can vote after all.
split_hear_again = Hear it again
split_write_down = Everybody, write down A, B or C
split_count_down = Count down
split_papers_up = Papers up!
split_whose_paper = What did { $name } write?
split_all_voted = Everybody has voted
split_on_phones = Vote on your phones

## Tips in a first game

tip_write = A question that divides the room earns the asker a bonus.
tip_vote = You score a point for everybody who picks the same as you.
tip_reveal = Alone on an answer? That scores nothing, so follow the crowd.
