// What the host sends. It is never served: only the type checker reads it.

/** A card is written as its rank and its suit's letter, such as "10S", or as "JOKER". */
type Card = string;

/** The same words, by each language's code. */
type Translations = Record<string, string>;

/** It comes in the page itself. */
interface Phrasebook {
  /** The language for each tag that a browser may ask for, in lower case. */
  tags: Record<string, string>;
  languages: Record<string, Phrases>;
}

interface Phrases {
  /** The language's own. */
  name: string;
  /** By their English, after any context and a bar. */
  messages: Record<string, string>;
  cards: Record<Card, string>;
  /** By a rank's corner letter: its plural, and the words for none of it, one, two and so on. */
  ranks: Record<string, string>;
  counts: Record<string, string[]>;
  aids: { id: string; name: string; about: string }[];
}

interface PenData {
  times: number[];
  middles: number[];
  widths: number[];
  dark: [number, number] | null;
  half_width: number;
  tick_rate: number;
  first_tick: number;
  last_tick: number;
  speed: number;
  easing: number;
  lead_in_play: number;
  heckle_shove: number;
  heckle_speed: number;
}

interface Hold {
  /** Empty until the pen starts. */
  run: string;
  pen: PenData;
  start: [tick: number, height: number, speed: number];
  jolts: number[];
}

interface Grid {
  deck: Card[];
  seen: Card[];
}

type Caution = [question: string, words: string, yes: string];

/** A claim as a numeral and a card. The warm-up has none at first, and nor has a replay's verdict. */
interface Pictured {
  count?: number;
  rank?: string;
}

interface Claim extends Pictured {
  name: string;
  character: string;
  words: string;
  cards: Card[];
}

interface Table {
  mode: "watch" | "play" | "choose" | "position" | "mark" | "hold" | "doubt";
  can: string[];
  hand: Card[];
  /** Places in the hand, as are `picked` except on a grid. */
  fresh?: number[];
  claimed?: number[];
  picked?: number[];
  suits?: boolean;
  /** Of the hand and the pile, in words. */
  counts?: string;
  /** A child's hint. `fibs` says of each picked card whether it makes the play a lie. */
  tip?: { words: string; tone: "" | "lie" | "truth"; fibs: boolean[] };
  /** This play starts a round, so it may claim any rank. */
  leads?: boolean;
  news?: { words: string; cards: Card[] } | null;
  notebook?: (Grid & { tally: string }) | null;
  grid?: Grid;
  title?: string;
  note?: string;
  hint?: string;
  /** What a newcomer needs to know here. */
  coach?: string;
  /** It takes the coach's place, and tells of the hand. */
  advice?: string;
  /** Why each press that is not in `can` is off. */
  why?: Record<string, string>;
  /** How this player is doing in the warm-up. */
  drill?: { words: string; tone: "" | "good" | "best" | "bad" };
  lie?: boolean;
  /** How many true cards are yet unpicked. */
  trues?: number;
  /** The table waits for this hold's first press. */
  first?: boolean;
  rank?: string;
  ranks?: string[];
  /** How many of each of `ranks` are in the hand. */
  held?: number[];
  claiming?: string;
  named?: Card[];
  /** For each name, whether that card is among those picked. */
  truly?: boolean[];
  words?: string;
  most?: number;
  caution?: Caution | null;
  offers?: [key: string, label: string, caution: Caution | null][];
  timer?: "" | "hold" | "wait";
  slips?: [at: number, tell: boolean][];
  holding?: boolean;
  wins?: boolean;
  hold?: Hold | null;
  /** The label of its button. */
  act?: string;
  acting?: boolean;
  claim?: Claim;
  button?: string;
  cry?: string;
  doubted?: boolean;
  /** The label of the button that lets a play stand. */
  believe?: string;
}

/** For a guest with no seat, during a game. The counts and `points` are this game's. */
interface Audience {
  right: number;
  wrong: number;
  /** Votes on plays that nobody has turned over. */
  sealed: number;
  points: number;
  scoring: string;
  /** The play that is open to votes. It is `closed` from then until the big screen settles it. */
  claim?: Claim;
  closed?: Claim;
  slips?: [at: number, tell: boolean][];
  holding?: boolean;
  wins?: boolean;
  tells?: string;
  voted?: "" | "lie" | "truth";
  result?: { right: boolean; words: string };
  aside?: string;
  /** What the table waits for, and from which character. */
  doing?: string;
  due?: string;
  /** Their vote on the latest play stays sealed. */
  kept?: boolean;
}

interface Place {
  place: number;
  name: string;
  character: string;
  points: number;
  you: boolean;
}

interface Billing {
  game: number;
  games: number;
  venue: string;
  /** The twist, and then what else there is to know, a line each. */
  lines: string;
  players: { name: string; character: string; you: boolean }[];
}

interface MenuItem {
  id: string;
  label: string;
  value: string;
  kind: "button" | "main" | "choice";
  on: boolean;
  /** What it does, or why it is off. */
  help: string;
  caution: Caution | null;
}

interface Guest {
  name: string;
  character: string;
  state: string;
  leads: boolean;
  you: boolean;
  chores: MenuItem[];
}

interface Verdict extends Pictured {
  stamp: string;
  honest: boolean;
  cards: [card: Card, wasTrue: boolean][];
  story: string;
  result: string;
}

interface Lobby {
  cast: string[];
  taken: string[];
  assists: Record<string, string>;
  assist: string;
  about: string;
  joined: boolean;
  ready: boolean;
}

/** For a screen reader. One that is private is not said while the hand is hidden. */
type Line = [words: string, isPrivate: boolean];

interface Ears {
  /** The latest, numbered, of which each is said once. */
  lines: [number: number, ...line: Line][];
  /** What may be asked for. */
  answers: { id: string; label: string; lines: Line[] }[];
}

interface Snapshot {
  /** The moment shown, which every command names. */
  at: string;
  heard: number;
  language: string;
  aids: string[];
  ears?: Ears;
  /** For how many seconds the doubt's button must be held. */
  doubt_hold: number;
  name: string;
  character: string;
  look: string[];
  /** The character to picture, if it is not this phone's own. */
  about?: string;
  mood?: string;
  title?: string;
  note?: string;
  lobby?: Lobby;
  seats?: { name: string; character: string; ready: boolean; away: boolean }[];
  table?: Table;
  audience?: Audience;
  /** This guest wants no seat. */
  watches: boolean;
  /** Its top, and this guest's own line. With `standings`, it is the screen itself. */
  board: Place[];
  standings?: boolean;
  /** This guest's points, in words. */
  score?: string;
  /** These standings are a Show's last, and come with its picture. */
  finale?: boolean;
  billing?: Billing;
  award?: [title: string, detail: string];
  /** The path of the latest Show's. */
  picture: string;
  menu?: MenuItem[];
  /** One command that needs no menu, and its label. */
  offer?: [command: string, label: string];
  pause: boolean;
  leader: string;
  /** How someone who cannot scan gets in. */
  invitation: string;
  leads: boolean;
  /** What was changed for this guest. Any command clears them. */
  notices: string[];
  /** It `nudges` when the table waits for this very guest. */
  call: { words: string; nudges: boolean; chores: MenuItem[] } | null;
  party: Guest[];
  /** How many, in words. */
  others: string;
  /** A title, and then sentences. */
  rules: string[] | null;
  verdict?: Verdict;
  /** Why to look away, while the big screen is kept for someone's cards. */
  avert?: string;
  /** Guests whose phones are gone, any of whom this one may say that it is. */
  away?: { guest: number; name: string; caution: Caution; likely: boolean }[];
}

interface Clock {
  left?: number;
  tick?: number;
  settled?: number;
  flips?: number[];
}

interface FromHost {
  show?: Snapshot;
  clock?: Clock;
  token?: string;
  heard?: number;
  knocking?: boolean;
  refused?: string;
  why?: Translations;
}

/** What only this page knows. */
interface Local {
  language: string;
  hidden: boolean;
  sheet: "" | "party" | "board" | "rules" | "notes" | "ranks" | "away" | "language" | "help";
  /** One that `lasts` is not about the moment at which it was asked. */
  question: { caution: Caution; act(): void; lasts: boolean } | null;
  /** Whose chores are open on the party's page. With none, one's own are. */
  opened: string | null;
  /** The latest notices, which a command may have cleared before they were read. */
  told: string[];
  typed: string | null;
  /** The picture that the browser was last asked to save. */
  saved: string;
  toast: string;
  /** The screen reader's switch was thrown at the door, before there was a host to tell. */
  willListen: boolean;
}

/** What a screen is drawn from, before the host has sent anything. */
interface Door {
  local: Local;
  change(local: Partial<Local>): void;
  choose(language: string): void;
}

/** What a screen is drawn from. */
interface Page extends Door {
  shown: Snapshot;
  awake: { isOn: boolean; toggle(): void };
  say(command: string, fields?: Record<string, unknown>): void;
  /** The commands that the host has yet to answer. */
  unheard(): string[];
}
