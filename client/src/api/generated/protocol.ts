// Made by scripts/generate_client.py. Do not edit: run `scripts/lint --fix`.

/** What each route under /api takes, as a body or a query, and answers. */
export interface Routes {
  "POST /tables/{code}/moves": { takes: MoveRequest; answers: TableView };
  "GET /tables/{code}": { takes: Record<string, never>; answers: TableView };
  "POST /tables": { takes: OpeningRequest; answers: TableView };
  "GET /tables/{code}/invitation": { takes: Record<string, never>; answers: Invitation };
  "POST /tables/{code}/join": { takes: SeenTerms; answers: TableView };
  "POST /tables/{code}/terms": { takes: TermsRequest; answers: TableView };
  "POST /tables/{code}/agree": { takes: SeenTerms; answers: TableView };
  "POST /tables/{code}/remove": { takes: WhichSeat; answers: TableView };
  "POST /tables/{code}/nonce": { takes: Nonce; answers: TableView };
  "POST /tables/{code}/start": { takes: StartRequest; answers: TableView };
  "POST /tables/{code}/ready": { takes: NoFields; answers: TableView };
  "POST /tables/{code}/react": { takes: ReactRequest; answers: TableView };
  "POST /tables/{code}/cover": { takes: Record<string, never>; answers: TableView };
  "POST /tables/{code}/back": { takes: NoFields; answers: TableView };
  "POST /tables/{code}/nudge": { takes: NoFields; answers: TableView };
  "POST /tables/{code}/seat-link": { takes: WhichSeat; answers: Invitation };
  "POST /tables/{code}/take": { takes: SeatKey; answers: TableView };
  "POST /tables/{code}/hand-over": { takes: Consent; answers: TableView };
  "POST /tables/{code}/stop": { takes: Vote; answers: TableView };
  "POST /tables/{code}/pause": { takes: NoFields; answers: TableView };
  "POST /tables/{code}/resume": { takes: NoFields; answers: TableView };
  "POST /tables/{code}/ask-to-play": { takes: Record<string, never>; answers: TableView };
  "POST /tables/{code}/let-in": { takes: LetIn; answers: TableView };
  "POST /tables/{code}/turn-away": { takes: WhichLatecomer; answers: TableView };
  "POST /tables/{code}/leave": { takes: LeaveRequest; answers: TableView };
  "POST /tables/{code}/rematch": { takes: Record<string, never>; answers: TableView };
  "POST /play": { takes: PlayRequest; answers: Hosting };
  "GET /lobby": { takes: Record<string, never>; answers: LobbyView };
  "POST /lobby/find": { takes: Record<string, never>; answers: TableView };
  "POST /tables/{code}/arrange": { takes: PickedCards; answers: OfferedLay };
  "POST /tables/{code}/hint": { takes: HintRequest; answers: HintView };
  "GET /lesson": { takes: Record<string, never>; answers: Lesson };
  "GET /tables/{code}/record": { takes: { game?: number | null }; answers: string };
  "GET /tables/{code}/games/{game}": { takes: Record<string, never>; answers: GameSummary };
  "GET /tables/{code}/games/{game}/hands/{hand}": { takes: Record<string, never>; answers: HandReplay };
  "GET /tables/{code}/games/{game}/luck": { takes: Record<string, never>; answers: GameLuck };
  "GET /tables/{code}/games/{game}/review": { takes: Record<string, never>; answers: GameReview };
  "GET /tables/{code}/games/{game}/hands/{hand}/decision": { takes: { index?: number; lay?: string | null }; answers: TableView };
  "GET /tables/{code}/games/{game}/hands/{hand}/verdict": { takes: { index?: number; move?: string | null }; answers: Attempt };
  "POST /daily": { takes: DailyRequest; answers: TableView };
  "GET /daily": { takes: { date?: string | null }; answers: DailyDeal };
  "GET /daily/history": { takes: { date?: string | null }; answers: DailyHistory };
  "GET /challenges": { takes: Record<string, never>; answers: ChallengeList };
  "POST /challenges": { takes: ChallengeRequest; answers: TableView };
  "GET /me/progress": { takes: Record<string, never>; answers: ProgressView };
  "POST /players": { takes: Naming; answers: SignedIn };
  "POST /sign-in": { takes: Login; answers: SignedIn };
  "POST /sign-out": { takes: Record<string, never>; answers: Done };
  "GET /visitor": { takes: Record<string, never>; answers: VisitorView };
  "PATCH /visitor": { takes: LanguageChoice; answers: VisitorView };
  "GET /me": { takes: Record<string, never>; answers: AccountView };
  "PATCH /me": { takes: AccountChange; answers: AccountView };
  "DELETE /me": { takes: Record<string, never>; answers: Done };
  "POST /me/login": { takes: Login; answers: AccountView };
  "POST /me/sign-out-others": { takes: Record<string, never>; answers: AccountView };
  "POST /me/top-up": { takes: Record<string, never>; answers: AccountView };
  "GET /languages": { takes: Record<string, never>; answers: LanguageList };
  "GET /me/tables": { takes: Record<string, never>; answers: UnfinishedTables };
  "GET /me/ended-games": { takes: Record<string, never>; answers: EndedGames };
  "GET /me/ledger": { takes: { before?: number | null }; answers: LedgerPage };
  "GET /me/results": { takes: { before?: number | null }; answers: ResultsPage };
  "POST /me/pairing": { takes: Record<string, never>; answers: NewPairing };
  "GET /me/pairing": { takes: Record<string, never>; answers: OwnPairing };
  "POST /me/pairing/confirm": { takes: WhichPairing; answers: OwnPairing };
  "POST /me/pairing/cancel": { takes: WhichPairing; answers: Done };
  "POST /pairing/claim": { takes: PairingClaim; answers: ClaimedPairing };
  "POST /pairing/status": { takes: PairingTicket; answers: ClaimedPairing };
  "POST /pairing/collect": { takes: PairingTicket; answers: SignedIn };
  "POST /pairing/give-up": { takes: PairingTicket; answers: Done };
  "GET /me/push": { takes: Record<string, never>; answers: PushView };
  "POST /me/push": { takes: BrowserSubscription; answers: Done };
  "PATCH /me/push": { takes: NoticeKindsChange; answers: PushView };
  "DELETE /me/push": { takes: Record<string, never>; answers: Done };
  "POST /clubs": { takes: NewClub; answers: ClubView };
  "GET /clubs/{code}": { takes: Record<string, never>; answers: ClubView };
  "PATCH /clubs/{code}": { takes: ClubChange; answers: ClubView };
  "POST /clubs/{code}/join": { takes: Record<string, never>; answers: ClubView };
  "POST /clubs/{code}/leave": { takes: Record<string, never>; answers: OwnClubs };
  "POST /clubs/{code}/replace-link": { takes: Record<string, never>; answers: ClubView };
  "POST /clubs/{code}/remove": { takes: WhichMember; answers: ClubView };
  "POST /clubs/{code}/hand-on": { takes: WhichMember; answers: ClubView };
  "GET /clubs/{code}/invitation": { takes: Record<string, never>; answers: Invitation };
  "GET /clubs/{code}/games": { takes: { before?: number | null }; answers: ClubGames };
  "GET /clubs/{code}/head-to-heads": { takes: { who?: string }; answers: HeadToHeads };
  "GET /me/clubs": { takes: Record<string, never>; answers: OwnClubs };
  "GET /me/clubs/{id}": { takes: Record<string, never>; answers: ClubView };
  "GET /tables/{code}/club": { takes: Record<string, never>; answers: ClubOfTable };
  "PUT /tables/{code}/club": { takes: ClubName; answers: ClubView };
  "GET /tables/{code}/messages": { takes: { before?: number | null }; answers: ChatView };
  "POST /tables/{code}/messages": { takes: NewMessage; answers: ChatView };
  "DELETE /tables/{code}/messages/{id}": { takes: Record<string, never>; answers: ChatView };
  "PUT /tables/{code}/read-mark": { takes: ReadMark; answers: Unread };
  "GET /clubs/{code}/messages": { takes: { before?: number | null }; answers: ChatView };
  "POST /clubs/{code}/messages": { takes: NewMessage; answers: ChatView };
  "DELETE /clubs/{code}/messages/{id}": { takes: Record<string, never>; answers: ChatView };
  "PUT /clubs/{code}/read-mark": { takes: ReadMark; answers: Unread };
  "PUT /clubs/{code}/pinned-link": { takes: NewLink; answers: ChatView };
  "DELETE /clubs/{code}/pinned-link": { takes: Record<string, never>; answers: ChatView };
  "POST /pads": { takes: PadRequest; answers: PadView };
  "GET /pads/{code}": { takes: Record<string, never>; answers: PadView };
  "DELETE /pads/{code}": { takes: Record<string, never>; answers: PadDeleted };
  "PUT /pads/{code}/hands/{n}": { takes: HandRequest; answers: PadView };
  "DELETE /pads/{code}/hands/{n}": { takes: { rev?: number | null }; answers: PadView };
  "POST /pads/{code}/stop": { takes: Record<string, never>; answers: PadView };
  "POST /pads/{code}/resume": { takes: Record<string, never>; answers: PadView };
  "POST /pads/{code}/unlink": { takes: Record<string, never>; answers: PadView };
  "POST /pads/{code}/rematch": { takes: Record<string, never>; answers: PadView };
  "GET /pads/{code}/invitation": { takes: Record<string, never>; answers: Invitation };
  "GET /me/pads": { takes: Record<string, never>; answers: PadList };
  "GET /clubs/{code}/pads": { takes: Record<string, never>; answers: PadList };
  "GET /tables/{code}/recap": { takes: Record<string, never>; answers: Recap };
  "POST /rules/preview": { takes: RulesDraft; answers: RulesPreview };
  "GET /source": { takes: Record<string, never>; answers: SourceLink };
}

/** What is left out stays as it is. A `language` of null follows `Accept-Language`. */
export interface AccountChange {
  name?: string;
  face?: "cat" | "chick" | "cow" | "dog" | "elephant" | "fox" | "frog" | "koala" | "lion" | "monkey" | "octopus" | "owl" | "panda" | "penguin" | "pig" | "rabbit";
  language?: string | null;
}

/** `reserved` is the part of `chips` that tables hold. `other_devices` counts sign-ins. */
export interface AccountView {
  id: string;
  name: string;
  face: "cat" | "chick" | "cow" | "dog" | "elephant" | "fox" | "frog" | "koala" | "lion" | "monkey" | "octopus" | "owl" | "panda" | "penguin" | "pig" | "rabbit";
  language: string | null;
  login: string | null;
  chips: number;
  reserved: number;
  top_up_at: number | null;
  other_devices: number;
}

/** It shows `number` too. The rest is only what it says of itself. */
export interface AskingDevice {
  number: string;
  system: string | null;
  browser: string | null;
}

/** The verdict on a move that was tried in the place of the one played. */
export interface Attempt {
  grade: "as-good" | "best" | "worse";
  best: string;
  cost: number;
  reason: string;
}

/** How many of a list's phases take one person about this long, against 1, 2, 3… AI players. */
export interface Break {
  minutes: number;
  phases: number[];
}

export interface BrowserKeys {
  p256dh: string;
  auth: string;
}

/** What a browser's `PushSubscription.toJSON()` gives. */
export interface BrowserSubscription {
  endpoint: string;
  keys: BrowserKeys;
}

/** Cards that cost the same: a span of numbers, the Skip or the wild. */
export interface CardValue {
  cards: string[];
  points: number;
}

export interface ChairEdit {
  kind?: "human" | "easy" | "expert" | "normal";
  name?: string | null;
  face?: string | null;
  ready?: boolean;
  covered?: boolean;
  left?: boolean;
  left_early?: boolean;
  asked?: boolean;
  times_moved?: number;
  chips?: number;
  standing?: number | null;
  nonce?: string | null;
  hints?: boolean;
  joined?: number | null;
  took_over?: Takeover | null;
}

/** Who has a seat. `name` and `face` are null for a free one. `hints` is whether it may have them, and `joined` the first hand of a seat that was added. */
export interface ChairView {
  kind: "human" | "easy" | "expert" | "normal";
  name: string | null;
  face: string | null;
  ready: boolean;
  covered: boolean;
  left: boolean;
  left_early: boolean;
  asked: boolean;
  times_moved: number;
  chips: number;
  standing: number | null;
  nonce: string | null;
  hints: boolean;
  joined: number | null;
  took_over: Takeover | null;
}

/** `next` is the first that has not been won. `star_accuracies` earn the stars after one. */
export interface ChallengeList {
  challenges: ChallengeView[];
  next: number | null;
  star_accuracies: number[];
}

/** `stake` is the one that the player was shown. If it is given, no other is played for. */
export interface ChallengeRequest {
  number: number;
  stake?: number | null;
  pace?: "fast" | "normal";
}

export interface ChallengeRival {
  name: string;
  level: "easy" | "expert" | "normal";
  face: string;
}

/** `stake` is what it would be played for now, and `no_stake` says why that is 0. `table` is the code of the caller's unfinished try. `accuracy` is the best of their wins. */
export interface ChallengeView {
  number: number;
  title: string;
  twist: string;
  rivals: ChallengeRival[];
  minutes: number;
  status: "locked" | "open" | "won";
  stake: number;
  no_stake: "rules" | "short" | "won" | null;
  table: string | null;
  stars: number;
  accuracy: number | null;
}

/** Read the club or the pad again. At a table, read its messages again. */
export interface ChangedFrame {
  type: "changed";
}

/** The author has a `seat` at a table, while they sit there, and is a `member` in a club. */
export interface ChatMessage {
  id: number;
  name: string;
  text: string;
  at: number;
  face: string | null;
  seat: number | null;
  member: string | null;
  mine: boolean;
  may_delete: boolean;
}

/** Messages are oldest first. */
export interface ChatView {
  messages: ChatMessage[];
  has_older?: boolean;
  unread?: number;
  link?: PinnedLink | null;
}

/** `player` is whom the device would be signed in as. */
export interface ClaimedPairing {
  player: PlayerView;
  status: "claimed" | "confirmed" | "shown" | "used";
  number: string;
}

/** A value of another option that cannot be chosen as well. */
export interface Clash {
  option: string;
  value: string | number | boolean | null;
}

/** A move with its `seq`, or a `type` of "ready" or "ping". */
export interface ClientFrame {
  type?: "ready" | "ping" | null;
  seq?: number | null;
  move?: string | null;
  hidden?: boolean | null;
  language?: string | null;
}

/** What is left out stays as it is, in `usual` too. */
export interface ClubChange {
  name?: string | null;
  usual?: TermsRequest | null;
}

/** `code` is the table's or the pad's. `places` begin with the best. */
export interface ClubGame {
  number: number;
  at: number;
  kind: "pad" | "table";
  code: string;
  game: number;
  places: ClubPlace[];
}

export interface ClubGames {
  games: ClubGame[];
  more: boolean;
}

/** One who is `here` has the club's page open. */
export interface ClubMember {
  id: string;
  name: string;
  face: string;
  owner: boolean;
  here: boolean;
}

export interface ClubName {
  name: string;
}

/** Anyone at a table may know that it is `in_club`. Only members are told which `club`. */
export interface ClubOfTable {
  in_club: boolean;
  club: ListedClub | null;
}

/** `who` and `name` are null for a player whose account has been deleted. */
export interface ClubPlace {
  who: string | null;
  name: string | null;
  place: number | null;
  score: number | null;
  won: boolean;
  left_early: boolean;
  no_win: "stopped-alone" | "took-over" | null;
}

/** `who` names this row to the route for head-to-heads. */
export interface ClubStanding {
  who: string;
  name: string;
  face: string | null;
  kind: "ai" | "guest" | "member";
  games: number;
  wins: number;
}

/** A game that is waiting or in play. `seated` is whether the caller has a seat in it. */
export interface ClubTable {
  code: string;
  status: "over" | "playing" | "waiting";
  host: string | null;
  names: string[];
  free: number;
  hand: number | null;
  seated: boolean;
  rematch: boolean;
}

/** Until the caller has `joined`, there is only the code, the name and the `size`. */
export interface ClubView {
  code: string;
  name: string;
  size: number;
  joined: boolean;
  id: string | null;
  members: ClubMember[];
  standings: ClubStanding[];
  tables: ClubTable[];
  usual: UsualTerms | null;
}

export interface Consent {
  agree: boolean;
}

export interface DailyClubMate {
  name: string;
  face: string;
  margin: number;
}

/** The caller's one try at a date, and their latest practice. A try begun now counts, unless the date `is_over` everywhere, as it is from `opens_at` on. `par` is null until one of the two has ended, and while it is not yet known. */
export interface DailyDay {
  date: string;
  opens_at: number;
  is_over: boolean;
  attempt: DailyTry | null;
  practice: DailyTry | null;
  par: number | null;
}

/** A day's game. Nothing is said of others until the caller's try, or practice, has ended. */
export interface DailyDeal {
  date: string;
  opens_at: number;
  is_over: boolean;
  attempt: DailyTry | null;
  practice: DailyTry | null;
  par: number | null;
  rival: DailyRival;
  phases: PhaseGuide[];
  house_rules: string[];
  others: DailyOthers | null;
  club_mates: DailyClubMate[];
}

/** `days` go back from the date that was asked for. */
export interface DailyHistory {
  streak: Streak;
  days: DailyDay[];
}

/** Of the other players who finished in time, how many did worse, the same and better. */
export interface DailyOthers {
  worse: number;
  same: number;
  better: number;
}

/** `again` asks to practise a day that is over, even if the caller has played it before. */
export interface DailyRequest {
  date?: string | null;
  again?: boolean;
  pace?: "fast" | "normal";
}

export interface DailyRival {
  name: string;
  level: "easy" | "expert" | "normal";
  face: string | null;
}

/** `margin` is the rival's points less the player's, once the game has been played out. */
export interface DailyTry {
  code: string;
  status: "finished" | "late" | "left" | "playing";
  margin: number | null;
}

/** Which day's deal a table plays. `practice` counts for nothing. Until `opens_at` only its player sees the table, and nobody its secret, record, replay or luck. */
export interface DailyView {
  date: string;
  practice: boolean;
  opens_at: number;
}

export type Done = Record<string, never>;

/** Who had a seat until it was taken over, during or just after `hand`. `you` is the caller. */
export interface EarlierHolder {
  kind: "human" | "easy" | "expert" | "normal";
  name: string;
  face: string | null;
  hand: number;
  you: boolean;
}

/** Only what has changed since the last frame. */
export interface EditFrame {
  type: "table";
  game?: number;
  status?: "over" | "playing" | "waiting";
  host?: number | null;
  terms?: TermsView;
  clock?: number | null;
  hints?: boolean;
  guide?: Guide;
  seats?: ChairView[];
  sheet?: HandResult[];
  result?: Finish[] | null;
  decided_by?: "fewest-points" | "first-to-finish" | "lowest-score" | "most-phases" | "playoff" | "points" | null;
  ended_early?: "hands" | "stop" | null;
  last_hand?: boolean;
  stop?: StopView | null;
  may_pause?: boolean;
  paused_by?: number | null;
  nudged_by?: number | null;
  joining?: JoiningView | null;
  takeovers?: LoggedTakeover[];
  standings?: StandingView[];
  reaction?: ReactionView | null;
  commitment?: string;
  secret?: string | null;
  rev: number;
  seq: number;
  view?: ViewEdit | null;
  seats_edit?: Record<string, ChairEdit>;
  sheet_add?: HandResult[];
  groups?: GroupLook[][];
  groups_edit?: [number, number, GroupLook][];
  skips?: MissedTurn[];
  offers?: Offers | null;
  shown?: string[][] | null;
  leave_cost?: number | null;
  waited?: number;
}

/** `names`, `people` and `seat` are the table's at present, as in a `TableSummary`. */
export interface EndedGame {
  code: string;
  game: number;
  at: number;
  place: number;
  has_won: boolean;
  names: (string | null)[];
  people: number[];
  seat: number;
}

export interface EndedGames {
  games: EndedGame[];
}

/** `rev` is the pad's, as it was when this hand last changed. */
export interface EnteredHand {
  rev: number;
  seats: (SeatEntry | null)[] | null;
}

/** `seq` is that of the frame that was refused, if it had one. */
export interface ErrorFrame {
  type: "error";
  error: string;
  message: string;
  seq: number | null;
}

/** How a seat ended a game. */
export interface Finish {
  name: string;
  place: number | null;
  score: number;
  done: number;
  chips: number;
  no_win?: "stopped-alone" | "took-over" | null;
}

export interface GameAccuracy {
  code: string;
  game: number;
  at: number;
  accuracy: number;
}

/** All or part of a list of phases, and roughly how long it takes. `summary` names the list. */
export interface GameChoice {
  title: string;
  summary: string;
  phases: string[];
  minutes: number;
}

export interface GameLuck {
  seats: Luck[];
}

/** A `sealed` game has no replay yet. One that cannot be read has no `rivals`. */
export interface GameResult {
  code: string;
  game: number;
  player: string;
  at: number;
  seats: number;
  place: number | null;
  chips: number;
  left_early: boolean;
  no_win: "stopped-alone" | "took-over" | null;
  accuracy: number | null;
  rivals: PastRival[];
  daily: DailyView | null;
  challenge: number | null;
  sealed: boolean;
}

/** `seats` has each seat's last holder, and `earlier` the people whose seats were taken over. */
export interface GameReview {
  seats: ReviewedSeat[];
  earlier: ReviewedSeat[];
}

/** The table as a game left it, with no `view`. `games` is the last game that is over. `earlier` lists, for each seat, those who had it before its last holder. */
export interface GameSummary {
  game: number;
  status: "over" | "playing" | "waiting";
  host: number | null;
  terms: TermsView;
  clock: number | null;
  hints: boolean;
  guide: Guide;
  seats: ChairView[];
  sheet: HandResult[];
  result: Finish[] | null;
  decided_by: "fewest-points" | "first-to-finish" | "lowest-score" | "most-phases" | "playoff" | "points" | null;
  ended_early: "hands" | "stop" | null;
  last_hand: boolean;
  stop: StopView | null;
  may_pause: boolean;
  paused_by: number | null;
  nudged_by: number | null;
  joining: JoiningView | null;
  takeovers: LoggedTakeover[];
  standings: StandingView[];
  reaction: ReactionView | null;
  commitment: string;
  secret: string | null;
  code: string;
  daily: DailyView | null;
  challenge: number | null;
  rev: number;
  seq: number;
  seat: number | null;
  unseated: "asking" | "moved" | "removed" | null;
  own_request: "asking" | "closed" | "let-in" | "turned-away" | null;
  why_closed: string | null;
  view: View | null;
  groups: GroupLook[][] | null;
  skips: MissedTurn[];
  offers: Offers | null;
  shown: string[][] | null;
  leave_cost: number | null;
  waited: number;
  reactions: string[];
  connected: number[];
  busy: number[];
  ended: number;
  games: number;
  hands: number[];
  earlier: EarlierHolder[][];
}

/** A group as it would lie on the table. */
export interface GroupLayout {
  label: string;
  takes: string;
  faces: string[];
  kind: string;
  cards: string[];
}

/** How to show a group on the table. `takes` says what can be added to it. `faces` has, for each card, as much of a card's name as its place settles: "B10", "8", "G" or "". It is what a wild there stands for. */
export interface GroupLook {
  label: string;
  takes: string;
  faces: string[];
}

/** A group on the table. A run's cards go from low to high. */
export interface GroupView {
  cards: string[];
  kind: string;
}

export interface Guide {
  phases: PhaseGuide[];
  rules: OptionGuide[];
}

/** A hand, or the rest of one. `skips` and `takeovers` count the entries of this `log`. `result` and `shown` are null until it is over. Only the last two hands have more than a result. */
export interface HandRecap {
  hand: number;
  result: HandResult | null;
  log: RecapEntry[];
  skips: MissedTurn[];
  takeovers: LoggedTakeover[];
  shown: string[][] | null;
}

/** `whole` is false if the steps stop early, at a move that corrected rules refuse. */
export interface HandReplay {
  steps: ReplayStep[];
  whole: boolean;
}

/** The call is refused if the hand has changed since the pad had this `rev`. */
export interface HandRequest {
  seats: (SeatRequest | null)[];
  rev?: number | null;
}

export interface HandResult {
  hand: number;
  playoff: boolean;
  out: number | null;
  seats: (SeatResult | null)[];
}

/** In their `games` together, how often the player came ahead of this rival, and behind. */
export interface HeadToHead {
  who: string;
  name: string;
  games: number;
  ahead: number;
  behind: number;
}

export interface HeadToHeads {
  rivals: HeadToHead[];
}

/** `simple` asks for a beginner's hint, which always lays, instead of the expert's. */
export interface HintRequest {
  simple?: boolean;
}

/** `lay` is the move's groups, if the move is a lay. */
export interface HintView {
  seq: number;
  move: string;
  reason: string;
  lay: OfferedLay | null;
}

/** `token` is null unless the player is new. */
export interface Hosting {
  player: PlayerView;
  token: string | null;
  table: TableView;
}

/** A value of an option that players ask for by name. */
export interface HouseRule {
  title: string;
  option: string;
  value: string | number | boolean | null;
}

/** A link, and its QR code as a `data:` URL. */
export interface Invitation {
  url: string;
  qr: string;
}

export interface IssuedPairing {
  id: string;
  status: "claimed" | "confirmed" | "shown" | "used";
  seconds_left: number;
  device: AskingDevice | null;
}

/** `seats` can be taken over at once. `deciders` are the seats that may let someone in. */
export interface JoiningView {
  seats: number[];
  new_seat: boolean;
  deciders: number[];
  waiting: LatecomerView[];
}

/** Null follows `Accept-Language`. */
export interface LanguageChoice {
  language: string | null;
}

/** `chosen` is null while the caller follows `Accept-Language`, which asks for `browser`. */
export interface LanguageList {
  languages: LanguageView[];
  chosen: string | null;
  browser: string;
}

/** `name` is in the language itself. */
export interface LanguageView {
  tag: string;
  name: string;
}

/** A watcher who asks to play. One who is `let_in` gets a new seat at the next deal. */
export interface LatecomerView {
  ticket: number;
  name: string;
  face: string;
  let_in: boolean;
}

/** The call is refused if leaving now costs more than `cost`. */
export interface LeaveRequest {
  cost?: number | null;
}

export interface LedgerLine {
  id: number;
  at: number;
  amount: number;
  reason: "close" | "grant" | "leave" | "place" | "top-up";
  code: string | null;
}

export interface LedgerPage {
  lines: LedgerLine[];
  more: boolean;
}

export interface Lesson {
  table: TableView;
  steps: LessonStep[];
}

/** `frame` brings the table to this step, which `move` ends. With no move, it is only read. `cards` are those of the learner's that `text` speaks of. */
export interface LessonStep {
  frame: EditFrame;
  title: string;
  text: string;
  move: string | null;
  cards: string[];
}

export interface LetIn {
  ticket: number;
  seat?: number | null;
}

/** `text` is its character. `rank` counts from 0 for the easiest list. */
export interface ListChoice {
  name: string;
  title: string;
  text: string;
  rank: number;
  games: GameChoice[];
  breaks: Break[];
}

export interface ListedClub {
  id: string;
  code: string;
  name: string;
}

export interface ListedSeat {
  kind: "human" | "easy" | "expert" | "normal";
  name: string | null;
  face: string | null;
}

/** A table in the lobby. `changes` say how its rules differ from the default. */
export interface Listing {
  code: string;
  host: string | null;
  host_away: boolean;
  terms: TermsView;
  seats: ListedSeat[];
  changes: string[];
}

/** `playing` is how many people are at a game now, apart from the caller. */
export interface LobbyView {
  tables: Listing[];
  playing: number;
}

/** A move of this hand, in notation. `card` is the discard that it took, which everyone saw. */
export interface LogEntry {
  card?: string;
  move: string;
  seat: number;
}

/** Who had `seat` until the hand's log had this many `entries`. */
export interface LoggedTakeover {
  seat: number;
  entries: number;
  kind: "human" | "easy" | "expert" | "normal";
  name: string;
  face: string | null;
}

export interface Login {
  login: string;
  password: string;
  old_password?: string;
}

export interface Luck {
  wilds_dealt: WildCount;
  wilds_drawn: WildCount;
  wilds_rank: Rank;
  deals: Nearness[];
  deals_rank: Rank;
}

/** `entry` is the Skip's index in the hand's log, or null for one turned up at the deal. */
export interface MissedTurn {
  entry: number | null;
  seat: number;
}

export interface MoveRequest {
  seq: number;
  move: string;
}

export interface Naming {
  name: string;
}

/** A group of the phase as nearly as the hand makes it. A null card is one that it lacks. */
export interface NearGroup {
  cards: (string | null)[];
  faces: string[];
}

export interface Nearness {
  hand: number;
  short: number;
  usual: number;
}

/** One group that a phase needs, with cards that would make it. `pattern` explains `text`. */
export interface NeedGuide {
  kind: string;
  size: number;
  text: string;
  example: string[];
  pattern: string;
}

export interface NewClub {
  name: string;
  usual?: TermsRequest;
}

export interface NewLink {
  url: string;
}

/** A second message from the caller with the same `key` is taken to be the first, sent again. */
export interface NewMessage {
  text: string;
  key?: string | null;
}

/** `code` is for typing. `url` and its QR code carry a longer key, in the fragment. */
export interface NewPairing {
  id: string;
  code: string;
  url: string;
  qr: string;
  seconds_left: number;
}

export type NoFields = Record<string, never>;

export interface Nonce {
  commitment: string;
  nonce: string;
}

export interface NoticeKinds {
  turn: boolean;
  club_game: boolean;
  message: boolean;
}

/** What is left out stays as it is. */
export interface NoticeKindsChange {
  turn?: boolean;
  club_game?: boolean;
  message?: boolean;
}

/** A run whose outer wilds could lie at other ends lists every way as `placements`. */
export interface OfferedGroup {
  label: string;
  takes: string;
  faces: string[];
  kind: string;
  cards: string[];
  placements?: GroupLayout[];
}

export interface OfferedLay {
  move: string;
  groups: OfferedGroup[];
}

/** What the caller can do. `calls_off` means that a discard now would call the hand off, and `skips_nobody` that the caller's Skip would have no target. `add_all` is the hits that shed the most cards, in order, after any swaps that they need. `spare` is a card that is plainly of no use, when there is nothing left to do but discard. Where hints are allowed, `nearest` is the phase so far, and `completes` means that the top discard would make it whole. */
export interface Offers {
  moves: string[];
  lay: OfferedLay | null;
  missing: number | null;
  calls_off?: boolean;
  skips_nobody?: boolean;
  add_all?: string[];
  spare?: string;
  nearest?: NearGroup[];
  completes?: boolean;
}

export interface OpenSeat {
  cards: number;
  done: number[];
  groups: GroupView[];
  held: string[];
  looks: GroupLook[];
  phase: number | null;
  place: number | null;
  score: number;
  skipped: boolean;
}

/** With a `club`'s code, the table is that club's, and what is left out is as usual there. */
export interface OpeningRequest {
  rules?: RulesRequest;
  seats?: ("human" | "easy" | "expert" | "normal")[];
  stake?: number;
  clock?: number | null;
  public?: boolean;
  hints?: boolean;
  hints_for?: number[];
  pace?: "fast" | "normal";
  club?: string | null;
}

/** Rules that leave the option out have its `default`. */
export interface OptionChoice {
  option: string;
  title: string;
  default: string | number | boolean | null;
  values: ValueChoice[];
}

/** A field of the rules as a sentence. `changed` if it differs from the default. */
export interface OptionGuide {
  option: string;
  text: string;
  changed: boolean;
}

/** With how many of its messages are `unread`, and how many of its tables are `waiting`. */
export interface OwnClub {
  id: string;
  code: string;
  name: string;
  unread: number;
  waiting: number;
}

export interface OwnClubs {
  clubs: OwnClub[];
}

export interface OwnPairing {
  pairing: IssuedPairing | null;
}

export interface PadClub {
  code: string;
  name: string;
}

export type PadDeleted = Record<string, never>;

export interface PadList {
  pads: PadListing[];
}

/** An unfinished pad, in a list. */
export interface PadListing {
  code: string;
  names: string[];
  changed_at: number;
}

/** `club` is a club's code, and `dealer` the seat that deals first. */
export interface PadRequest {
  seats: PadSeatRequest[];
  rules?: RulesRequest | null;
  club?: string | null;
  dealer?: number;
}

/** `player` is a member's id. Their seat goes by their own name, unless another is given. */
export interface PadSeatRequest {
  name?: string | null;
  player?: string | null;
}

/** `phase` is the one to play next. It is null in free order, and once the seat has a place. */
export interface PadSeatView {
  name: string;
  face: string;
  linked: boolean;
  phase: number | null;
  done: number[];
  score: number;
  place: number | null;
}

/** `hands` are as they were entered, and `sheet` has a line for each of them that counts. Those that do not count lie beyond the game's end, unless `misfit` says what is wrong with the first. `dealer` deals the next hand, which is a `playoff` or the `last_hand` if those say so. `seat` is the caller's, and `rematch` the code of the next game's pad. */
export interface PadView {
  code: string;
  rev: number;
  rules: Rules;
  guide: Guide;
  card_values: CardValue[];
  most_points: number;
  seats: PadSeatView[];
  hands: EnteredHand[];
  sheet: HandResult[];
  misfit: string | null;
  dealer: number | null;
  playoff: boolean;
  last_hand: boolean;
  over: boolean;
  stopped: boolean;
  decided_by: "fewest-points" | "first-to-finish" | "lowest-score" | "most-phases" | "playoff" | "points" | null;
  ended_early: "hands" | "stop" | null;
  rematch: string | null;
  club: PadClub | null;
  seat: number | null;
  may_enter: boolean;
  may_delete: boolean;
}

/** Either the short code, or the key from the link. */
export interface PairingClaim {
  ticket: string;
  code?: string | null;
  key?: string | null;
}

/** A random secret that the new device makes up, and is known by from then on. */
export interface PairingTicket {
  ticket: string;
}

/** Who had another seat when the game ended, with the name and face that they had then. */
export interface PastRival {
  seat: number;
  kind: "human" | "easy" | "expert" | "normal";
  name: string;
  face: string | null;
}

export interface PhaseGuide {
  text: string;
  groups: NeedGuide[];
}

export interface PhaseRate {
  phase: string;
  text: string;
  hands: number;
  laid: number;
}

export interface PickedCards {
  cards: string[];
}

export interface PinnedLink {
  url: string;
  host: string;
}

/** `name` is only for a new player. It renames nobody. */
export interface PlayRequest {
  name: string;
  terms?: TermsRequest;
}

export interface PlayerView {
  id: string;
  name: string;
}

export interface PongFrame {
  type: "pong";
}

/** `busy` is left out if no seat is. */
export interface PresenceFrame {
  type: "presence";
  connected: number[];
  busy?: number[];
}

/** `about` names the fields of the rules that, if changed, would make `text` untrue. */
export interface PresetChoice {
  name: string;
  title: string;
  text: string;
  about: string[];
  rules: Rules;
}

/** Why a request was refused: a code for programs, and a sentence in the caller's language. */
export interface Problem {
  error: string;
  message: string;
}

/** `games`, `practice` and `uncounted` add up to the number of the player's past games. `more_phases` says that some of the least played are left out. `accuracy` is oldest first. `reviewing` is how many of the latest games are still to be reviewed for it. */
export interface ProgressView {
  games: number;
  wins: number;
  practice: number;
  uncounted: number;
  against: WinsAgainst[];
  phases: PhaseRate[];
  more_phases: boolean;
  accuracy: GameAccuracy[];
  reviewing: number;
}

/** `key` is the `applicationServerKey` to subscribe with. */
export interface PushView {
  key: string;
  subscribed: boolean;
  kinds: NoticeKinds;
}

export interface Rank {
  luckier_than: number;
  verdict: "lucky" | "unlucky" | "usual";
}

export interface ReactRequest {
  text: string;
}

export interface ReactionView {
  seat: number;
  text: string;
  rev: number;
}

export interface ReadMark {
  up_to: number;
}

/** `hands` has the earliest first. `missed` counts the player's turns that ran out in a row. */
export interface Recap {
  hands: HandRecap[];
  missed: number;
}

/** `stand_in` marks a move that an AI player made for the reader. */
export interface RecapEntry {
  card?: string;
  move: string;
  seat: number;
  stand_in?: boolean;
}

/** What to draw after the deal, a move, a `stop`, or the `takeover` of a seat. `seats` has only those that changed. */
export interface ReplayStep {
  dealer: number;
  deck: number;
  discards: string[];
  drawn: string | null;
  hand: number;
  played: LogEntry | null;
  playoff: boolean;
  seats: Record<string, OpenSeat>;
  skipped: number | null;
  step: "choose" | "deal" | "discard" | "draw" | "over" | "play";
  stop: boolean;
  stopping?: boolean;
  takeover: number | null;
  turn: number | null;
  turns: number;
}

export interface ResultsPage {
  results: GameResult[];
  more: boolean;
}

/** A mistake, a good find or a tip, at the move that follows step `index` of a hand's replay. `cost` is in phases. For a find it is the gain, and `better` is the tempting move that it beat. `top` is the top discard at the time. */
export interface ReviewNote {
  hand: number;
  index: number;
  move: string;
  better: string;
  cost: number;
  reason: string;
  top: string | null;
}

/** The moves of one who had a seat. `you` is the caller, and `hinted` counts their hints. `decided` is false if they had no decision to judge, and `accuracy` is then 0. `sealed` means that their notes are withheld. */
export interface ReviewedSeat {
  seat: number;
  kind: "human" | "easy" | "expert" | "normal";
  name: string;
  face: string | null;
  you: boolean;
  decided: boolean;
  accuracy: number;
  hinted: number;
  mistakes: ReviewNote[];
  finds: ReviewNote[];
  tips: ReviewNote[];
  sealed?: boolean;
}

export interface Rules {
  phases: string[];
  [name: string]: unknown;
}

/** `humans` and `ai` are who will play, for the lengths of games. `surprise` asks for so many phases, freshly drawn, in the place of those in `rules`. */
export interface RulesDraft {
  rules?: RulesRequest;
  phase_list?: string | null;
  humans?: number;
  ai?: number;
  surprise?: number | null;
}

export interface RulesPreview {
  presets: PresetChoice[];
  house_rules: HouseRule[];
  options: OptionChoice[];
  rules: Rules;
  guide: Guide;
  lines: TypedLine[];
  lists: ListChoice[];
  minutes: number;
  method: string;
  no_stake: string | null;
}

export type RulesRequest = unknown;

export interface SeatEdit {
  cards?: number;
  phase?: number | null;
  done?: number[];
  score?: number;
  skipped?: boolean;
  place?: number | null;
  groups?: GroupView[];
}

/** How a hand left one seat. 0 points means that it went out. `phase` is for free order. */
export interface SeatEntry {
  laid: boolean;
  points: number;
  phase?: number | null;
}

export interface SeatKey {
  key: string;
}

/** A seat that sat out needs none of these. `phase` is for one that laid, in free order. */
export interface SeatRequest {
  laid?: boolean | null;
  points?: number | null;
  phase?: number | null;
}

export interface SeatResult {
  phase: number | null;
  laid: boolean;
  climbed: boolean;
  points: number;
  score: number;
}

/** What everyone knows of a seat. `cards` is how many it holds; `done` lists phase numbers. */
export interface SeatView {
  cards: number;
  done: number[];
  groups: GroupView[];
  phase: number | null;
  place: number | null;
  score: number;
  skipped: boolean;
}

/** The call is refused if the terms no longer have this `version`. */
export interface SeenTerms {
  version?: number | null;
}

export type ServerFrame = WholeFrame | EditFrame | PresenceFrame | ErrorFrame | PongFrame | ChangedFrame;

export interface SignedIn {
  id: string;
  name: string;
  token: string;
}

export interface SourceLink {
  url: string | null;
}

/** How one player has done over all the games of a table. */
export interface StandingView {
  name: string;
  games: number;
  wins: number;
  chips: number;
}

export interface StartRequest {
  fill?: "easy" | "expert" | "normal" | null;
  drop_free?: boolean;
  with_nonce?: Nonce | null;
}

/** A proposal is open while `agreed`, which begins with its proposer, is not empty. `declined_by` ended the last one since the deal. It is null once another is made. */
export interface StopView {
  agreed: number[];
  awaited: number[];
  declined_by: number | null;
}

/** In days. The `current` one is still alive while today is yet to be finished. */
export interface Streak {
  current: number;
  best: number;
}

/** One of a player's unfinished tables. `people` are the seats that people hold. `room_step` is what the waiting room of a slow table needs from the player. The fields from `your_turn` on are set only for a game that is `slow` or has several people. `awaited` are the people whom it waits for, and has done `since` that time. */
export interface TableSummary {
  code: string;
  daily: DailyView | null;
  challenge: number | null;
  status: "over" | "playing" | "waiting";
  names: (string | null)[];
  hand: number | null;
  stake: number;
  seat: number;
  played_at: number;
  paused: boolean;
  slow: boolean;
  people: number[];
  room_step: "agree" | "start" | null;
  your_turn: boolean;
  awaited: number[];
  since: number | null;
  nudged_by: number | null;
  covered: boolean;
}

/** A table as the caller may see it. `busy` seats are connected only from another game. */
export interface TableView {
  game: number;
  status: "over" | "playing" | "waiting";
  host: number | null;
  terms: TermsView;
  clock: number | null;
  hints: boolean;
  guide: Guide;
  seats: ChairView[];
  sheet: HandResult[];
  result: Finish[] | null;
  decided_by: "fewest-points" | "first-to-finish" | "lowest-score" | "most-phases" | "playoff" | "points" | null;
  ended_early: "hands" | "stop" | null;
  last_hand: boolean;
  stop: StopView | null;
  may_pause: boolean;
  paused_by: number | null;
  nudged_by: number | null;
  joining: JoiningView | null;
  takeovers: LoggedTakeover[];
  standings: StandingView[];
  reaction: ReactionView | null;
  commitment: string;
  secret: string | null;
  code: string;
  daily: DailyView | null;
  challenge: number | null;
  rev: number;
  seq: number;
  seat: number | null;
  unseated: "asking" | "moved" | "removed" | null;
  own_request: "asking" | "closed" | "let-in" | "turned-away" | null;
  why_closed: string | null;
  view: View | null;
  groups: GroupLook[][] | null;
  skips: MissedTurn[];
  offers: Offers | null;
  shown: string[][] | null;
  leave_cost: number | null;
  waited: number;
  reactions: string[];
  connected: number[];
  busy: number[];
}

/** Whose seat a latecomer took, and during or just after which hand. */
export interface Takeover {
  name: string;
  hand: number;
}

/** Terms as a host gives them. What is left out stays as it is. */
export interface TermsRequest {
  rules?: RulesRequest;
  seats?: ("human" | "easy" | "expert" | "normal")[];
  stake?: number;
  clock?: number | null;
  public?: boolean;
  hints?: boolean;
  hints_for?: number[];
  pace?: "fast" | "normal";
}

export interface TermsView {
  rules: Rules;
  stake: number;
  clock: number | null;
  public: boolean;
  hints: boolean;
  pace: "fast" | "normal";
  version: number;
  hints_for: number[];
}

/** A line of `phase_list`: the phase that it names, or what is wrong with it. */
export interface TypedLine {
  line: number;
  phase: PhaseGuide | null;
  fault: string | null;
}

export interface UnfinishedTables {
  tables: TableSummary[];
}

export interface Unread {
  unread: number;
}

/** `changes` say how the rules differ from the default. */
export interface UsualTerms {
  rules: Rules;
  changes: string[];
  stake: number;
  clock: number | null;
  hints: boolean;
  pace: "fast" | "normal";
}

/** `label` is for a button, `summary` names the option too, and `text` is as in the guide. */
export interface ValueChoice {
  value: string | number | boolean | null;
  label: string;
  summary: string;
  text: string;
  clashes: Clash[];
}

/** What one seat may know. `cards` is its hand, and the top of `discards` is last. */
export interface View {
  cards: string[];
  dealer: number;
  deck: number;
  discards: string[];
  hand: number;
  log: LogEntry[];
  playoff: boolean;
  rules: Rules;
  seat: number | null;
  seats: SeatView[];
  step: "choose" | "deal" | "discard" | "draw" | "over" | "play";
  stopping?: boolean;
  turn: number | null;
  turns: number;
}

export interface ViewEdit {
  hand?: number;
  turns?: number;
  dealer?: number;
  turn?: number | null;
  step?: "choose" | "deal" | "discard" | "draw" | "over" | "play";
  playoff?: boolean;
  stopping?: boolean;
  deck?: number;
  cards?: string[];
  log?: LogEntry[];
  log_add?: LogEntry[];
  discards_keep?: number;
  discards_add?: string[];
  seats_edit?: Record<string, SeatEdit>;
}

/** `language` is the one that the caller's pages are in. It is left out for English. */
export interface VisitorView {
  player: PlayerView | null;
  language?: string;
}

export interface Vote {
  agree?: boolean;
}

export interface WhichLatecomer {
  ticket: number;
}

export interface WhichMember {
  player: string;
}

export interface WhichPairing {
  id: string;
}

export interface WhichSeat {
  seat: number;
}

/** The whole table: a socket's first frame, and any other that has `code`. */
export interface WholeFrame {
  type: "table";
  game: number;
  status: "over" | "playing" | "waiting";
  host: number | null;
  terms: TermsView;
  clock: number | null;
  hints: boolean;
  guide: Guide;
  seats: ChairView[];
  sheet: HandResult[];
  result: Finish[] | null;
  decided_by: "fewest-points" | "first-to-finish" | "lowest-score" | "most-phases" | "playoff" | "points" | null;
  ended_early: "hands" | "stop" | null;
  last_hand: boolean;
  stop: StopView | null;
  may_pause: boolean;
  paused_by: number | null;
  nudged_by: number | null;
  joining: JoiningView | null;
  takeovers: LoggedTakeover[];
  standings: StandingView[];
  reaction: ReactionView | null;
  commitment: string;
  secret: string | null;
  code: string;
  daily: DailyView | null;
  challenge: number | null;
  rev: number;
  seq: number;
  seat: number | null;
  unseated: "asking" | "moved" | "removed" | null;
  own_request: "asking" | "closed" | "let-in" | "turned-away" | null;
  why_closed: string | null;
  view: View | null;
  groups: GroupLook[][] | null;
  skips: MissedTurn[];
  offers: Offers | null;
  shown: string[][] | null;
  leave_cost: number | null;
  waited: number;
  reactions: string[];
  connected: number[];
  busy: number[];
}

export interface WildCount {
  got: number;
  expected: number;
  tries: number;
}

/** The games whose strongest rival was of this kind. A person outranks every level. */
export interface WinsAgainst {
  rival: "human" | "easy" | "expert" | "normal";
  games: number;
  wins: number;
}
