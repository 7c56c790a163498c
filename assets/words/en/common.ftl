### Words that many screens share.

back = Back
cancel = Cancel
close = Close
done = Done
undo = Undo
yes = Yes
no = No
rename = Rename
delete = Delete

## Lists. $rest is every item but the last, with commas between.

# $sound is how $last begins, for languages that mind: i, o or other.
list_and =
    { $sound ->
       *[other] { $rest } and { $last }
    }
list_or =
    { $sound ->
       *[other] { $rest } or { $last }
    }

## Dates

date_day = { $day } { $month }
date_day_and_year = { $day } { $month } { $year }
date_month =
    { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## The language itself

language_name = English
# How letters sort in questions about names, where dropping the accent is not enough. In lower case.
# A letter that follows another as one of its own is written like ñ=nzz.
alphabet = ß=ss æ=ae œ=oe
