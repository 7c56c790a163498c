// Written by `cargo test phones::tests::types`.

type AskStep = { traits: Array<Trait>, scopes: Array<Scope>, 
/**
 * Whether only traits may be asked about.
 */
by_looks: boolean, offers_hint: boolean, guess_warning: string, 
/**
 * The words on the button that passes the turn.
 */
pass: string, 
/**
 * Who is passed to.
 */
next: Person, };

type Board = { status: string, opponent: Person, 
/**
 * Whose move it is.
 */
awaited: Person, hand: number[], log: Array<LogLine>, reminders: Array<string>, 
/**
 * Nobody else can see this phone's card, since the opponent is the computer.
 */
face_up: boolean, step: BoardStep, headline: string, 
/**
 * Of the tray and the card's back, which a team shares.
 */
colour: string, 
/**
 * Whose turn it is.
 */
asker: Person, 
/**
 * Whose card is sought, unless Parlour holds it.
 */
holder: Person | null, 
/**
 * How many faces a guess names.
 */
sought: number, team: Team | null, cards: Array<Card>, down: number[], 
/**
 * Marked with an arrow, since the answer has ruled them out.
 */
falling: number[], may: BoardOptions, help: Help, miss: Miss | null, aloud: boolean, hunches: Hunches | null, };

type BoardOptions = { 
/**
 * The controls are for a child who cannot read.
 */
is_little: boolean, 
/**
 * To say that they have looked at the deal.
 */
ready: boolean, 
/**
 * Or to guess.
 */
ask: boolean, own_words: boolean, 
/**
 * In place of all other ways to ask and guess.
 */
little: LittleTurn | null, 
/**
 * To end a turn that was asked aloud.
 */
pass: boolean, 
/**
 * Between asking aloud and with pictures.
 */
switch_way: boolean, withdraw: boolean, answer: boolean, 
/**
 * The answer that can be insisted on.
 */
insist: boolean | null, take_back: boolean, 
/**
 * The frames that a press flips.
 */
flip: number[], 
/**
 * How many more faces can go down, and still leave enough for a guess.
 */
spare: number, 
/**
 * The last faces standing, which a press guesses and does not flip.
 */
last: number[], 
/**
 * `Some(false)` where it is on offer, and there is nothing left for it to flip.
 */
flip_for_me: boolean | null, done: boolean, concede: boolean, show_board: boolean, };

type BoardStep = { "kind": "Look" } | { "kind": "Wait", detail: string, } | { "kind": "Ask" } & AskStep | { "kind": "Answer", wording: Wording, pointed: boolean, 
/**
 * The answer that has got "Look again".
 */
doubted: boolean | null, } | { "kind": "Flip", wording: Wording, yes: boolean, advice: string, } | { "kind": "Over", won: boolean, words: Array<string>, theirs: number[], winners: Array<Person>, };

type Card = { name: string, picture: string, traits: string, };

type Choice = "A" | "B" | "C";

type Cost = { 
/**
 * A wrong guess is here twice.
 */
spent: Array<Mark>, par: number, words: string, };

type DealtHunch = { question: FaceQuestion, sentence: string, 
/**
 * What follows the opening.
 */
ending: string, picture: string | null, };

type Disconnect = "Removed" | "Replaced" | "TooFast" | "Garbled";

type Evening = { 
/**
 * How the last game ended, or how the series stands.
 */
news: string, headline: string, detail: string, 
/**
 * What makes the next game special.
 */
stake: string | null, chooser: Person | null, 
/**
 * A few faces of the set, with their names.
 */
cards: Array<[string, string]>, is_poll: boolean, 
/**
 * Who plays: one list, or one for each side.
 */
sides: Array<Array<Person>>, 
/**
 * To be cheered, so never the computer.
 */
champion: Person | null, };

type FaceMove = "Ready" | { "Ask": FaceQuestion } | "Withdraw" | { "Answer": boolean } | { "Insist": boolean } | "TakeBack" | { "FlipDown": number[] } | { "FlipUp": number[] } | "FlipForMe" | "Done" | "Pass" | { "AskAloud": boolean } | { "Guess": number[] } | { "ForgivenGuess": number[] } | "Concede" | "HideBoard" | { "ShowBoard": { keep_flips: boolean, } };

type FaceQuestion = { topic: Topic, scope: Scope, };

type FoundCard = { card: Card, cost: Cost, lesson: string | null, };

type FromPhone = "Beat" | { "Sit": string } | { "AddName": string } | { "Face": number } | { "Rename": string } | { "Little": boolean } | "Stand" | "Join" | { "Play": [Stamp, PhoneMove] } | { "Preview": FaceQuestion } | "Hint" | { "Measure": PollQuestion } | "Deal" | { "Next": Next } | "StepOut" | { "GoOnWithout": string };

type Help = "None" | "Hints" | "LittleOne";

type Hunches = { 
/**
 * "Would your person…"
 */
opening: string, dealt: Array<DealtHunch>, 
/**
 * Once it is over. The other side's card comes first.
 */
cards: Array<ReadCard>, };

type Hunt = { status: string, cost: Cost, log: Array<HuntLine>, step: HuntStep, headline: string, 
/**
 * Of the tray and the card's back, which a team shares.
 */
colour: string, 
/**
 * Whose turn it is.
 */
asker: Person, 
/**
 * Whose card is sought, unless Parlour holds it.
 */
holder: Person | null, 
/**
 * How many faces a guess names.
 */
sought: number, team: Team | null, cards: Array<Card>, down: number[], 
/**
 * Marked with an arrow, since the answer has ruled them out.
 */
falling: number[], may: BoardOptions, help: Help, miss: Miss | null, aloud: boolean, hunches: Hunches | null, };

type HuntLine = { who: Person, said: string, remark: string, mark: Mark, };

type HuntStep = { "kind": "Wait" } | { "kind": "Ask" } & AskStep | { "kind": "Flip", wording: Wording, yes: boolean, } | { "kind": "Turning", guess: number[], held: number[] | null, } | { "kind": "Found", found: FoundCard, next: string, } | { "kind": "Over", won: boolean, score: string, found: Array<FoundCard>, best: string | null, stars: Array<[Person, number]>, 
/**
 * Today's faces, as a message.
 */
shared: string | null, };

type Join = "Any" | "All";

type Level = "Easy" | "Sharp" | "Perfect";

type LittleStep = "Ask" | "Flip" | "Pass" | "Guess";

type LittleTurn = { 
/**
 * The questions that still help, the most telling first.
 */
pages: Array<Array<Offer>>, 
/**
 * The faces on which a press is a guess.
 */
guesses: number[], next: LittleStep, };

type Lobby = { headline: string, detail: string, 
/**
 * The words on the button, where there is a series to join.
 */
join: string | null, here: Array<Person>, 
/**
 * For somebody in the series, in place of the greeting.
 */
evening: Evening | null, };

type LogLine = { who: Person, said: string, answer: string, pictures: Array<string>, pointed: number[], };

type Mark = "Star" | "Question" | "WrongGuess" | "Forgiven";

type Miss = { words: string, guess: number[], is_ours: boolean, 
/**
 * The frames that have stood up again.
 */
raised: number[], };

type Missing = { id: string, person: Person, why: string, label: string, 
/**
 * What else going on does, which must be asked about first.
 */
consequence: string | null, };

type Next = "Scores" | "Rematch" | { "Harder": Level } | { "Play": number } | { "Decline": number } | { "PlayInFull": number } | "Championship";

type NextButton = { next: Next, label: string, is_main: boolean, };

type Offer = { feature: number, scope: Scope, };

type Onward = "Next" | "Reveal" | "Finish";

type Person = { name: string, colour: string, picture: string, };

type PhoneMove = { "Mystery": FaceMove } | { "Ask": PollQuestion } | "Rewrite" | "Withdraw" | { "Vote": Choice } | { "GoOn": Onward };

type Poll = { progress: string, points: string, present: boolean, 
/**
 * Whether this player's turn to ask is now or still to come.
 */
may_write: boolean, may_deal: boolean, 
/**
 * Dealt from the packs, to choose from.
 */
ideas: Array<PollQuestion>, 
/**
 * Whether the page must do without words.
 */
is_little: boolean, prepared: PollQuestion | null, is_rewriting: boolean, may_withdraw: boolean, way_on: WayOn | null, scores: Array<Score>, 
/**
 * Whether the big screen is in the middle of a reveal.
 */
suspense: boolean, step: PollStep, };

type PollQuestion = { text: string, answers: string[], pictures: (string | null)[], 
/**
 * For screen readers, since an answer with a picture may have no words.
 */
names: string[], };

type PollStep = { "kind": "Write", 
/**
 * The question that was taken back to be mended.
 */
again: PollQuestion | null, } | { "kind": "Wait", asker: Person, headline: string, } | { "kind": "Vote", caption: string, question: PollQuestion, mine: Choice | null, awaited: string, } | { "kind": "Revealed", question: PollQuestion, counts: number[], 
/**
 * For a little one, the first few who picked each answer, herself first.
 */
voters: Array<Array<Person>>, company: string | null, mine: Choice | null, points: number, reason: string, verdict: [string, string], } | { "kind": "Over", won: boolean, headline: string, highlights: Array<string>, };

type Preview = { question: FaceQuestion, wording: Wording, };

type Profile = { little: boolean, 
/**
 * Whether they have just been added, and so are shown the faces unasked.
 */
is_new: boolean, 
/**
 * In pages. There are none during a game, whose views are many and should be small.
 */
faces: Array<Array<string>>, };

type ReadCard = { owner: Person, hand: number[], lines: Array<ReadLine>, };

type ReadLine = { question: string, picture: string | null, yes: boolean, 
/**
 * That the right face went down for it.
 */
slip: string | null, };

type Scene = { "kind": "Choosing", phone: string, seats: Array<SeatOffer>, locked: boolean, note: string | null, } | { "kind": "Asking", phone: string, person: Person, } | { "kind": "Album", id: string, set: string, } | { "kind": "Lobby" } & Lobby | { "kind": "Board" } & Board | { "kind": "Poll" } & Poll | { "kind": "Hunt" } & Hunt;

type Scope = "One" | "Both" | "Either";

type Score = { person: Person, rank: number, points: number, mine: boolean, };

type ScoreKeeper = { caption: string, champion: string | null, holes: number, rows: Array<Wins>, };

type SeatOffer = { id: string, person: Person, at_table: boolean, on_a_phone: boolean, };

type Stamp = { seat: string, game: string, turn: number, count: number, };

type Team = { 
/**
 * "You’re with Dad and Rosie".
 */
with: string, mates: Array<Person>, is_mates_turn: boolean, 
/**
 * While it is a teammate's turn to ask on a phone of their own: the offer to do it for them.
 */
ask_instead: string | null, };

type ToPhone = { "kind": "Beat" } | { "kind": "View" } & View | { "kind": "Done", count: number | null, } | { "kind": "Refused", count: number | null, why: string, } | { "kind": "Preview" } & Preview | { "kind": "Hint", words: string, } | { "kind": "Measured", note: string, is_over: boolean, } | { "kind": "Bye", reason: Disconnect, why: string, };

type Topic = { "Traits": [Join, Array<number>] } | { "NameBefore": number } | { "Among": number[] } | { "OwnWords": string } | { "Hunch": number };

type Trait = { id: number, label: string, picture: string | null, 
/**
 * What each of the step's scopes was answered, if it was asked.
 */
answers: Array<boolean | null>, };

type View = { me: Person | null, profile: Profile | null, 
/**
 * For the phone's next move.
 */
stamp: Stamp | null, scene: Scene, series: ScoreKeeper | null, 
/**
 * Between games, the main one first.
 */
next: Array<NextButton>, missing: Array<Missing>, may_step_out: boolean, 
/**
 * A page of another edition loads again, such as one left open over an upgrade.
 */
edition: string, };

type WayOn = { action: Onward, label: string, is_main: boolean, };

type Wins = { person: Person, wins: number, mine: boolean, };

type Wording = { scope: Scope, sentence: string, 
/**
 * Settles what players might argue about.
 */
note: string, 
/**
 * The faces that it is true of. With no help, only those that were pointed at.
 */
fits: number[], 
/**
 * For those who cannot read.
 */
pictures: Array<string>, };

type Words = {
  page_name: [];
  page_point: [];
  page_guess: [];
  page_ask: [];
  page_both: [];
  page_either: [];
  page_it_is: [{ name: Child }];
  page_it_is_two: [{ first: Child; second: Child }];
  page_looks: [];
  page_my_words: [];
  page_or: [];
  page_and: [];
  page_about: [];
  page_tap_both: [];
  page_tap_who: [];
  page_make_guess: [];
  page_out_loud: [];
  page_with_pictures: [];
  page_aloud: [];
  page_hint: [];
  page_more: [];
  page_more_pictures: [];
  page_your_question: [];
  page_ask_anything: [];
  page_ask_what: [];
  page_tap_name: [];
  page_tap_faces: [];
  page_pick_another: [];
  page_ways: [];
  page_answer: [{ letter: Child }];
  page_turn_to_ask: [];
  page_write_yours: [];
  page_other_ideas: [];
  page_write_own: [];
  page_no_picture: [{ letter: Child }];
  page_emoji_hint: [];
  page_vote_cleared: [];
  page_vote_now: [];
  page_later: [];
  page_ask_it: [];
  page_keep: [];
  page_keep_old: [];
  page_hide_from: [{ name: Child }];
  page_had: [{ name: Child }];
  page_flip_hint: [];
  page_keep_in_mind: [];
  page_asked: [];
  page_yes: [];
  page_no: [];
  page_insist: [];
  page_look_again: [];
  page_your_people: [];
  page_your_person: [];
  page_ready: [];
  page_withdraw: [];
  page_take_back: [];
  page_flip_for_me: [];
  page_flip_done: [];
  page_my_cards: [];
  page_my_card: [];
  page_game_over: [];
  page_down: [];
  page_fits: [];
  page_guess_next_turn: [];
  page_your_board: [];
  page_ask_host: [];
  page_host_is_asked: [{ name: Child; phone: Child }];
  page_join: [];
  page_cookies: [];
  page_room_code: [];
  page_looking: [];
  page_play_here: [];
  page_at_table: [];
  page_played_before: [];
  page_tap_or_add: [];
  page_add_name: [];
  page_locked: [];
  page_your_name: [];
  page_add_me: [];
  page_who: [];
  page_asking_host: [];
  page_cancel: [];
  page_change_face: [];
  page_here: [];
  page_reconnecting: [];
  page_menu: [];
  page_scores: [];
  page_change_question: [];
  page_edit_question: [];
  page_write_question: [];
  page_vote_in: [];
  page_sending: [];
  page_vote_advice: [];
  page_vote_secret: [];
  page_you: [];
  page_prepared: [];
  page_larger: [];
  page_smaller: [];
  page_give_up: [];
  page_step_out: [];
  page_go_on: [];
  page_against: [];
  page_leave_seat: [];
  page_leave_means: [];
  page_leave: [];
  page_leave_sure: [];
  page_pick_face: [];
  page_save_name: [];
  page_little_one: [];
  page_other_faces: [];
  page_face_number: [{ number: Child }];
  page_give_up_yes: [];
  page_give_up_sure: [];
  page_secret: [];
  page_closer: [];
  page_close: [];
  page_give_up_means: [{ name: Child }];
  page_album_title: [{ set: Child }];
  page_album_how: [];
  page_choose_photos: [];
  page_take_selfie: [];
  page_who_is_this: [];
  page_leave_out: [];
  page_send_photos: [];
  page_photo_waiting: [];
  page_photo_sending: [{ percent: Child }];
  page_photo_sent: [];
  page_photo_lost: [];
  page_photo_too_large: [{ megabytes: Child }];
  page_own_photo: [];
  page_own_photo_sending: [];
  page_hunch_own: [];
  page_hunch_aloud: [];
};
