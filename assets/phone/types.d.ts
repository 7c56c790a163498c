// The messages of src/phones/message.rs and the scenes of src/phones/scene/.

/** Places on the board, in order. */
type Faces = number[];
type Choice = "A" | "B" | "C";
type Scope = "One" | "Either" | "Both";
type Join = "Any" | "All";
type Person = { name: string; colour: string; picture: string };
type Stamp = { seat: string; game: string; turn: number; count: number };
type PollQuestion = { text: string; answers: string[] };

type Topic =
  { Traits: [Join, number[]] } | { NameBefore: number } | { Among: Faces } | { OwnWords: string };
type FaceQuestion = { topic: Topic; scope: Scope };

type FaceMove =
  | ("Ready" | "Withdraw" | "TakeBack" | "FlipForMe" | "Done" | "Concede")
  | { Ask: FaceQuestion }
  | { Answer: boolean }
  | { Insist: boolean }
  | { FlipDown: Faces }
  | { FlipUp: Faces }
  | { Guess: Faces };

type Deed = { Mystery: FaceMove } | { Ask: PollQuestion } | { Vote: Choice } | "StepOut" | "StepIn";

type Said =
  | ("Beat" | "Stand" | "Join" | "Draw")
  | { Sit: string }
  | { Face: number }
  | { AddName: string }
  | { Play: [Stamp, Deed] }
  | { Preview: FaceQuestion };

type Told =
  | { kind: "Beat" }
  | ({ kind: "View" } & View)
  | { kind: "Done"; count: number | null }
  | { kind: "Refused"; count: number | null; why: string; may_insist: boolean }
  | ({ kind: "Preview" } & Preview)
  | { kind: "Drawn"; question: PollQuestion }
  | { kind: "Bye"; reason: "Removed" | "Replaced" | "TooFast" | "Garbled"; why: string };

type View = {
  me: Person | null;
  stamp: Stamp | null;
  scene: Choosing | Asking | Lobby | Board | Poll;
  series: ScoreKeeper | null;
};

type ScoreKeeper = {
  caption: string;
  champion: string | null;
  target: number;
  rows: { person: Person; wins: number; mine: boolean }[];
};

type Seat = { id: string; person: Person; at_table: boolean; on_a_phone: boolean };
type Choosing = {
  kind: "Choosing";
  phone: string;
  seats: Seat[];
  locked: boolean;
  note: string | null;
};
type Asking = { kind: "Asking"; phone: string; person: Person };
type Lobby = {
  kind: "Lobby";
  headline: string;
  detail: string;
  join: string | null;
  here: Person[];
  /** Each face that a player can have: its name and its picture. */
  faces: [string, string][];
};

type Card = { name: string; picture: string; traits: string };
type Wording = { sentence: string; note: string; fits: Faces };
type Preview = { question: FaceQuestion; wording: Wording; leaves: string | null };
type AskStep = {
  kind: "Ask";
  traits: { id: number; label: string; picture: string | null }[];
  scopes: Scope[];
  own_words: number | null;
  guess_warning: string;
};
type Board = {
  kind: "Board";
  headline: string;
  status: string;
  opponent: Person;
  cards: Card[];
  hand: Faces;
  down: Faces;
  log: { who: Person; said: string; answer: string }[];
  reminders: string[];
  step:
    | { kind: "Look" }
    | { kind: "Wait"; detail: string; may_withdraw: boolean; may_take_back: boolean }
    | AskStep
    | { kind: "Answer"; wording: Wording; pointed: boolean }
    | { kind: "Flip"; wording: Wording; yes: boolean; advice: string; may_help: boolean }
    | { kind: "Over"; won: boolean; words: string[]; theirs: Faces };
};

type VoteStep = {
  kind: "Vote";
  caption: string;
  question: PollQuestion;
  mine: Choice | null;
  awaited: string;
};
type RevealedStep = {
  kind: "Revealed";
  question: PollQuestion;
  counts: number[];
  mine: Choice | null;
  points: number;
  reason: string;
  verdict: [string, string];
};
type Poll = {
  kind: "Poll";
  progress: string;
  points: string;
  present: boolean;
  may_write: boolean;
  prepared: PollQuestion | null;
  scores: { person: Person; rank: number; points: number; mine: boolean }[];
  step:
    | { kind: "Write"; again: PollQuestion | null }
    | { kind: "Wait"; asker: Person; headline: string }
    | VoteStep
    | RevealedStep
    | { kind: "Over"; won: boolean; headline: string };
};

// The page's own types.

type Props = Record<
  string,
  string | number | boolean | null | undefined | ((event: never) => void)
>;
/** Describes an element. */
type Part = { tag: string; props: Props; children: (Part | string)[] };
type Child = Part | string | number | false | null | undefined | Child[];
/** What a scene puts in the three places of the page. `key` tells one screen from another. */
type Page = { key: string; bar?: Child; main: Child; dock?: Child };
type Way = "Traits" | "Name" | "Point" | "Words" | "Guess";
