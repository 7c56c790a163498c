### The hall of fame, and watching a past game.

hall_title = Hall of fame
hall_backup = Back up, restore
hall_champions = Champions
hall_players = Players
hall_questions = Best questions
hall_past = Championships and quick games
hall_loading = Looking through your games…
hall_empty = Nothing here yet
hall_empty_about = Finish a game, and Champions, records and the best questions gather here.

## Champions

hall_no_champion = No Champion yet
hall_no_champion_about = Whoever wins a championship against other people goes up here.
hall_reigning = Reigning Champion
hall_most_titles = Most titles
hall_most_wins = Most games won
hall_most_in_a_row = Most wins in a row
hall_nobody = Nobody yet
hall_best_nobody = { $label }: nobody yet
hall_best_shared = { $count } players share it

## Players

hall_career =
    { $titles ->
        [one] { $name }: { $titles } title, { $form }
       *[other] { $name }: { $titles } titles, { $form }
    }
hall_form = won { $won } of { $played }
hall_against_computer = Against the computer: { $form }
hall_titles = Titles
hall_games_won = Games won
hall_best_streak = Most in a row
hall_streak = In a row now
hall_head_to_head = Head to head
hall_head_to_head_about = Games that both played, and just one of them won
hall_no_rivals = None yet.

## Best questions

hall_no_splits = No great splits yet
hall_no_splits_about = In Three-Way Split, a question that earns its asker the bonus goes up here.
hall_splits_about = The questions that divided the room most evenly.
hall_split = { $question } Votes: { $a }, { $b } and { $c }. Asked by { $name }, { $day }.

## Past games

hall_series_not_opened = This championship can’t be opened
hall_choose_game = Choose a game to watch it again
hall_game_won =
    { $count ->
       *[other] Game { $number }: { $names } won
    }
hall_game_unscored = Left unscored
hall_plot_target = Wins for the title
hall_plot_games = Game
hall_plot_more = and { $count } more
hall_plot_won =
    { $count ->
        [0] { $name } won no game
        [one] { $name } won game { $numbers }
       *[other] { $name } won games { $numbers }
    }

## Watching a game again

replay_not_shown = This game can’t be shown
replay_start = Start
replay_previous = Previous
replay_next = Next
replay_end = End
replay_step = Step { $number } of { $count }
replay_looking_for = Looking for
replay_board = { $name } is looking for { $sought }, with { $count } standing
replay_save_sheet = Save as a score sheet…
replay_sheet_where = Save the score sheet
replay_sheet_kind = Score sheet
replay_sheet_name = { $series } scores
replay_sheet_saved = The score sheet is saved as { $file }
replay_sheet_not_saved = The score sheet was not saved. { $cause }
