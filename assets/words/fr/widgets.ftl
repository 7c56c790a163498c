poll_answer_votes =
    { $count ->
        [one] { $letter } : { $answer }, { $count } vote
       *[other] { $letter } : { $answer }, { $count } votes
    }
stepper_value = { $label } : { $number }
stepper_fewer = { $label } : moins
stepper_more = { $label } : plus

dialog_opened = Boîte de dialogue : { $title }

poll_answer = { $letter } : { $answer }

poll_whole_question = { $question } A : { $a }. B : { $b }. C : { $c }.

player_edit_named = Modifier { $name }

face_with_traits = { $name } : { $traits }
face_down = { $face }. Baissé
face_standing = { $face }. Debout

vote_enter = { $name } : { $letter }
vote_awaited = { $name } n’a pas voté
vote_again_skipped = On a passé { $name }. Revoter
vote_again_voted = { $name } a voté. Revoter
vote_again_paper = { $name } a montré { $letter }. Saisir de nouveau
vote_again_hint = Clique pour revoter
