### Face Hunt and Today’s faces.

kind_hunt = Face Hunt
kind_today = Today’s faces
setup_together = Everybody together
setup_hunt_summary = { $name } asks first. Find three cards in as few questions as you can.
setup_hunt_note = Parlour holds the card, so nobody has to look away.
phone_hunt_under_way = A Face Hunt is under way.
race_story_together =
    { $games ->
        [one] One game, played together.
       *[other] { $games } games, played together.
    }
hunt_progress = Card { $number } of { $count }
hunt_faces_up =
    { $count ->
        [one] 1 face up
       *[other] { $count } faces up
    }
hunt_par = Par { $par }
hunt_holds = Parlour holds the card
hunt_answered = { $said } { $answer }
hunt_missed = It is not { $guess }.
hunt_found = { $name } found { $card }!
hunt_halved = { $name } halved it
hunt_best_on_offer = None better, { $name }
hunt_asked_by = Asked by { $name }
hunt_split = { $name } split them { $yes } to { $no }
hunt_guess_cost = { $name }’s guess cost { $count }
hunt_guess_warning = A wrong guess costs two, and the hunt goes on.
hunt_score = Took { $cost } · par { $par }
hunt_on_par = Right on par!
hunt_under_par = { $count } under par!
hunt_over_par = { $count } over par
hunt_none_better = No question could have been better.
hunt_better = “{ $said }” split the faces { $yes } to { $no }. “{ $better }” would have split them { $better_yes } to { $better_no }.
hunt_needless = “{ $said }” was not needed: only one face fitted the answers by then.
hunt_best = Best questions: { $names }
hunt_best_many = { $count } players share the best questions
hunt_stars_of =
    { $count ->
        [one] { $name }: 1 star
       *[other] { $name }: { $count } stars
    }
hunt_next_card = Next card
hunt_skip = Skip turn
hunt_skip_named = Skip { $name }’s turn
hunt_deal_means = The hunt starts over, with three new cards.
hunt_tip = A question that fits about half of the faces earns a star.
hunt_tip_unaided = Ask what fits about half of the faces, and flip the rest down yourself.
hunt_replay_holds = { $progress }: Parlour holds { $card }.
rule_together = All on one side
rule_together_words = Parlour holds a card. Take turns to ask about it, or to guess. Anybody may flip.
rule_cost = What a card costs
rule_cost_words = A question costs one. A wrong guess costs two, or one for a little one.
rule_par = Make par
rule_par_words = Par is 5 a card with 24 faces. You all win if three cards cost no more than their par.
rule_stars = Stars
rule_stars_words = A question earns a star if no single trait would have split the faces more evenly.
rule_today_words = Three new boards a day, the same for everybody. You play alone, by looks, with no hints.
today_blurb = Three new boards every day
today_welcome = Who’s playing?
today_series = Today’s faces: { $name }
today_streak =
    { $count ->
        [0] Ready to play
        [one] 1 day so far
       *[other] { $count } days in a row
    }
today_record = Days played: { $days } · Most in a row: { $best }
today_half_done = The go of { $day } is half done.
today_instead = Play today’s instead
today_today = today
today_yesterday = yesterday
today_copy = Copy my result
today_copied = Copied. Paste it into a message: it gives nothing away.
today_shared = Parlour · Today’s faces · { $day }
today_weekdays = Mon Tue Wed Thu Fri Sat Sun
today_month = { $month } { $year }
today_month_before = The month before
today_month_after = The month after
