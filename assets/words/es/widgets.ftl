poll_answer_votes =
    { $count ->
        [one] { $letter }: { $answer }, 1 voto
       *[other] { $letter }: { $answer }, { $count } votos
    }
stepper_value = { $label }: { $number }
stepper_fewer = { $label }: menos
stepper_more = { $label }: más

dialog_opened = Diálogo: { $title }

poll_answer = { $letter }: { $answer }

poll_whole_question = { $question } A: { $a }. B: { $b }. C: { $c }.

player_edit_named = Editar a { $name }

face_with_traits = { $name }: { $traits }
face_down = { $face }. Cara bajada
face_standing = { $face }. En pie

vote_enter = { $name }: { $letter }
vote_awaited = Falta el voto de { $name }
vote_again_skipped = { $name } no votó. Votar otra vez
vote_again_voted = { $name } ya votó. Votar otra vez
vote_again_paper = { $name } mostró la { $letter }. Anotar otra vez
vote_again_hint = Haz clic para votar otra vez
