// What the host sends. It is never served: only the type checker reads it.

/** A card is written as its rank and its suit's letter, such as "10S". */
type Card = string;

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

interface Table {
  mode: "watch" | "play" | "choose" | "position" | "mark" | "hold" | "doubt";
  can: string[];
  hand: Card[];
  /** Places in the hand, as are `picked` except on a grid. */
  fresh?: number[];
  claimed?: number[];
  picked?: number[];
  suits?: boolean;
  pile?: number;
  news?: { words: string; cards: Card[] } | null;
  notebook?: (Grid & { tally: string }) | null;
  grid?: Grid;
  title?: string;
  note?: string;
  hint?: string;
  rank?: string;
  ranks?: string[];
  named?: Card[];
  /** For each name, whether that card is among those picked. */
  truly?: boolean[];
  words?: string;
  most?: number;
  caution?: Caution | null;
  offers?: [key: string, label: string, caution: Caution][];
  timer?: "" | "hold" | "wait";
  slips?: [at: number, tell: boolean][];
  holding?: boolean;
  wins?: boolean;
  hold?: Hold | null;
  acts?: number;
  acting?: boolean;
  claim?: { name: string; character: string; words: string; cards: Card[] };
  cry?: string;
  doubted?: boolean;
  passed?: boolean;
}

interface MenuItem {
  id: string;
  label: string;
  value: string;
  kind: "button" | "main" | "choice";
  on: boolean;
}

interface Lobby {
  cast: string[];
  taken: string[];
  assists: Record<string, string>;
  assist: string;
  joined: boolean;
  ready: boolean;
}

interface Snapshot {
  /** The moment shown, which every command names. */
  at: string;
  heard: number;
  name: string;
  character: string;
  look: string[];
  /** The character to picture, if it is not this phone's own. */
  about?: string;
  mood?: string;
  title?: string;
  note?: string;
  lobby?: Lobby;
  seats?: { name: string; character: string; ready: boolean }[];
  table?: Table;
  menu?: MenuItem[];
  /** One command that needs no menu, and its label. */
  offer?: [command: string, label: string];
  pause?: boolean;
  leads?: boolean;
  /** Why to look away, while the big screen is kept for someone's cards. */
  avert?: string;
  /** Seats whose phones are gone, which this one may ask for as its own. */
  away?: { seat: number; name: string }[];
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
  why?: string;
}

/** What a screen is drawn from. `local` is what only this page knows. */
interface Page {
  shown: Snapshot;
  local: { hidden: boolean; sheet: string; typed: string | null };
  say(command: string, fields?: object): void;
  redraw(): void;
}
