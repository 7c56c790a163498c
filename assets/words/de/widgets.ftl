poll_answer_votes =
    { $count ->
        [one] { $letter }: { $answer }, eine Stimme
       *[other] { $letter }: { $answer }, { $count } Stimmen
    }
stepper_value = { $label }: { $number }
stepper_fewer = { $label }: weniger
stepper_more = { $label }: mehr

dialog_opened = Dialog: { $title }

poll_answer = { $letter }: { $answer }

poll_whole_question = { $question } A: { $a }. B: { $b }. C: { $c }.

player_edit_named = { $name } ändern

face_with_traits = { $name }: { $traits }
face_down = { $face }. Umgeklappt
face_standing = { $face }. Steht

vote_enter = { $name }: { $letter }
vote_awaited = { $name } hat noch nicht abgestimmt
vote_again_skipped = { $name } wurde ausgelassen. Neu abstimmen
vote_again_voted = { $name } hat abgestimmt. Neu abstimmen
vote_again_paper = { $name } hat { $letter } hochgehalten. Neu eintragen
vote_again_hint = Klicken und neu abstimmen
