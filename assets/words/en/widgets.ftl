### Controls, and their names for screen readers.

poll_answer_votes =
    { $count ->
        [one] { $letter }: { $answer }, 1 vote
       *[other] { $letter }: { $answer }, { $count } votes
    }
stepper_value = { $label }: { $number }
stepper_fewer = { $label }: fewer
stepper_more = { $label }: more

dialog_opened = Dialog: { $title }

poll_answer = { $letter }: { $answer }

poll_whole_question = { $question } A: { $a }. B: { $b }. C: { $c }.

player_edit_named = Edit { $name }

face_with_traits = { $name }: { $traits }
face_down = { $face }. Down
face_standing = { $face }. Standing

vote_enter = { $name }: { $letter }
vote_awaited = { $name } has not voted
vote_again_skipped = { $name } was skipped. Vote again
vote_again_voted = { $name } has voted. Vote again
vote_again_paper = { $name } held up { $letter }. Enter it again
vote_again_hint = Click to vote again

