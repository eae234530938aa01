// Written by `python -m tools.shapes` from widgets/core, which explains the fields.
interface ButtonLooks { href?: string; apart?: boolean; move?: string; say?: string; next?: boolean; primary?: boolean; quiet?: boolean; off?: boolean; pressed?: boolean; lang?: string; data?: Record<string, string>; wide?: boolean; worded?: boolean; aid?: boolean; forTurn?: boolean }
interface Button { href?: string; apart?: boolean; move?: string; say?: string; next?: boolean; primary?: boolean; quiet?: boolean; off?: boolean; pressed?: boolean; lang?: string; data?: Record<string, string>; wide?: boolean; worded?: boolean; aid?: boolean; forTurn?: boolean; label: string; act?: Act; icon?: Art }
interface FieldLooks { check?: boolean; numeric?: boolean; long?: boolean; starts?: boolean; redraws?: boolean; live?: boolean }
interface Option { value: string; label: string }
interface Field { check?: boolean; numeric?: boolean; long?: boolean; starts?: boolean; redraws?: boolean; live?: boolean; name: string; label: string; value: string; options?: Array<Option> }
interface Axis { low: number; high: number; label?: string; ticks: Array<number>; texts: Array<string>; log: boolean; grid: boolean; named: boolean }
interface Mark { kind: "bars" | "line" | "band" | "dots" | "rule" | "text" | "shape"; look: string; at: Array<Array<number>>; name?: string; texts?: Array<string>; room?: Array<number>; shades?: Array<number>; corners?: number; drops?: boolean }
interface Tip { x: number; y: number; text: string }
interface Pad { heights: Array<number>; most: number; act: Act }
interface Drawing { x: Axis; y: Axis; marks: Array<Mark>; tips: Array<Tip>; near: "x" | "y" | "both"; frame: "axes" | "table" | "none"; square: boolean; heights: Array<number>; widths: Array<number>; pad?: Pad }
interface Placed { news?: boolean; spans?: number }
interface Paragraph { news?: boolean; spans?: number; kind: "text"; text?: string }
interface Heading { news?: boolean; spans?: number; kind: "heading"; text: string; top?: boolean }
interface Note { news?: boolean; spans?: number; kind: "note"; text: string; look: string; art?: Art; key?: string; refusal?: boolean; plain?: boolean; formulas?: Record<string, string> }
interface Listing { news?: boolean; spans?: number; kind: "list"; items: Array<string>; start?: number; log?: boolean }
interface Buttons { news?: boolean; spans?: number; kind: "buttons"; buttons: Array<Button>; label?: string; tiles?: boolean }
interface Copyable { news?: boolean; spans?: number; kind: "copy"; label: string; text: string; button: Button }
interface Fields { news?: boolean; spans?: number; kind: "fields"; fields: Array<Field>; label?: string; folded?: boolean; row?: boolean; poll?: string }
interface Entry { news?: boolean; spans?: number; kind: "entry"; label: string; options?: Array<string>; formulas?: Record<string, string>; long: boolean; value: string; shut: boolean; submit: string }
interface Slider { news?: boolean; spans?: number; kind: "slider"; key: string; label: string; text: string; at: number; last: number; act: Act }
interface Guest { news?: boolean; spans?: number; kind: "widget"; model: string }
interface FormBlock { news?: boolean; spans?: number; kind: "form"; key: string; blocks: Array<Block>; submit?: Button; resumes?: boolean }
interface Fold { news?: boolean; spans?: number; kind: "fold"; text: string; blocks: Array<Block> }
interface Box { news?: boolean; spans?: number; kind: "box"; key: string; look: string; blocks: Array<Block>; calls?: boolean }
interface Grid { news?: boolean; spans?: number; kind: "grid"; text: string; rows: Array<Array<string | Block>>; headed?: boolean; named?: boolean; wraps?: boolean }
interface Chart { news?: boolean; spans?: number; kind: "chart"; drawing?: Drawing; src?: string; text: string; more: string }
interface Charts { news?: boolean; spans?: number; kind: "charts"; charts: Array<Chart> }
interface Qr { news?: boolean; spans?: number; kind: "qr"; src: string; text: string }
interface CardFace { art?: Art; label?: string; spot?: string; face?: Art; caption?: string; tag?: string; pips?: Array<boolean>; played?: boolean; square?: boolean }
interface Cards { news?: boolean; spans?: number; kind: "cards"; label: string; cards: Array<CardFace> }
interface HandRow { news?: boolean; spans?: number; kind: "hand"; cards: Array<CardFace>; text?: string; hit?: boolean; key?: string }
interface Hands { news?: boolean; spans?: number; kind: "hands"; rows: Array<HandRow>; strip?: string }
interface Felt { news?: boolean; spans?: number; kind: "felt"; theme: string; middle: Array<Block>; hand: HandRow }
interface Step { text: string; state: string; art?: Art }
interface Steps { news?: boolean; spans?: number; kind: "steps"; text: string; danger: boolean; steps: Array<Step> }
interface Term { text?: string; art?: Art; card?: boolean }
interface Sum { news?: boolean; spans?: number; kind: "sum"; label: string; terms: Array<Term> }
interface Stop { text?: string; art?: Art; goal?: boolean; hopped?: boolean }
interface NumberLine { news?: boolean; spans?: number; kind: "line"; label: string; stops: Array<Stop>; at: number; hopper: Art; bubble?: string }
interface Stock { art?: Art; caption: string }
interface Piles { news?: boolean; spans?: number; kind: "piles"; stock: Stock; caption: string; cards: Array<CardFace> }
interface Winners { news?: boolean; spans?: number; kind: "winners"; crown: Art; faces: Array<Art>; text: string }
interface CountRow { face: Art; name: string; how: string; total: string }
interface Count { news?: boolean; spans?: number; kind: "count"; label: string; rows: Array<CountRow> }
interface Lead { news?: boolean; spans?: number; kind: "lead"; text: string; mark?: string }
interface Working { news?: boolean; spans?: number; kind: "working"; label: string; lines: Array<string>; open: boolean }
interface Progress { news?: boolean; spans?: number; kind: "progress"; label: string; done: number; total: number }
interface LedgerRow { label: string; note?: string; text: string }
interface Ledger { news?: boolean; spans?: number; kind: "ledger"; label: string; rows: Array<LedgerRow> }
interface TrailMark { mark: string; text: string }
interface TrailTurn { art: Art; mark: string; label: string; act: Act }
interface TrailRow { label: string; turns: Array<TrailTurn> }
interface Trail { news?: boolean; spans?: number; kind: "trail"; legend: Array<TrailMark>; rows: Array<TrailRow> }
interface CardGroup { label: string; cards: Array<CardFace> }
interface Position { news?: boolean; spans?: number; kind: "position"; label: string; groups: Array<CardGroup> }
interface ValueRow { label: string; share: number; text: string; note: string; yours: boolean }
interface Values { news?: boolean; spans?: number; kind: "values"; label: string; rows: Array<ValueRow> }
interface Bar { count: number; share: number }
interface Column { label: string; real: boolean; bars: Array<Bar> }
interface Spread { news?: boolean; spans?: number; kind: "spread"; label: string; series: Array<string>; columns: Array<Column>; real: string; says: Array<string>; assumes: string }
interface MarkSign { state: "right" | "later" | "wrong" | "done" | "begun" | "stuck" | "none"; sign: string; label: string }
interface MarkColumn { text: string; label: string; act: Act; sum: string }
interface MarkRow { name: string; act: Act; at: number; totals: Array<string>; states: Array<"right" | "later" | "wrong" | "done" | "begun" | "stuck" | "none">; ringed?: number; away?: boolean }
interface Marks { news?: boolean; spans?: number; kind: "marks"; label: string; corner: string; totals: Array<string>; summed: string; columns: Array<MarkColumn>; rows: Array<MarkRow>; legend: Array<MarkSign>; ring?: string }
interface Share { news?: boolean; spans?: number; kind: "share"; text: string; share: number; sign: string; state: "right" | "later" | "wrong" | "done" | "begun" | "stuck" | "none" }
interface Score { art: Art; text: string; label: string; out?: boolean }
interface SeatFace { seat: number; name: string; face: Art; crown?: Art; score: Score; out?: string; active: boolean; cards: Array<Art>; open: boolean; holds: string }
interface HandCard { art?: Art; label?: string; spot?: string; face?: Art; caption?: string; tag?: string; pips?: Array<boolean>; played?: boolean; square?: boolean; key?: string; card?: string; act?: Act; why?: string; picked?: boolean; badge?: string; hinted?: boolean }
interface Hand { label: string; cards: Array<HandCard>; why?: string }
interface Ballot { fields: Fields; typed: Act; submit: Button; back: Button; why: string }
interface Flight { from: string; to: string; art: Art; lands: boolean }
interface Verdict { solved: boolean; art: Art; text: string }
interface Moment { phase?: "move" | "wait" | "over"; told?: string; prompt?: string; verdict?: Verdict; length?: number; auto?: Act; flights?: Array<Flight>; sound?: string; cheer?: boolean; result?: number }
interface BoardScene { phase?: "move" | "wait" | "over"; told?: string; prompt?: string; verdict?: Verdict; length?: number; auto?: Act; flights?: Array<Flight>; sound?: string; cheer?: boolean; result?: number; theme: string; title: string; heading: string; seats: Array<SeatFace>; middle: Array<Block>; hand?: Hand; choices: Array<Button>; keys?: Array<Button>; curtain?: boolean; vote?: Ballot; odds?: Act; hinted?: boolean }
interface DoorReach { done: number; steps: number; text: string; stars?: string; star: Art }
interface DoorGame { name: string; theme: string; art: Art; title: string; blurb: string; reach?: DoorReach; about: string; buttons: Array<Button> }
interface DoorLesson { number: string; title: string; about: string; href: string; reach?: DoorReach }
interface DoorLessons { title: string; lessons: Array<DoorLesson> }
interface Door { art: Art; title: string; welcome: string; games: Array<DoorGame>; courseLabel: string; course: Array<DoorLessons>; own?: DoorLessons; languages: Array<Button>; learner: Button; goOn?: Button; shelf: Array<Button>; shelfLabel: string; buttons: Array<Button>; credit: string; friends?: Array<Block> }
interface DoorScene { phase?: "move" | "wait" | "over"; told?: string; prompt?: string; verdict?: Verdict; length?: number; auto?: Act; flights?: Array<Flight>; sound?: string; cheer?: boolean; result?: number; door: Door }
interface Chair { face: Art; name: string; note?: string; taken: boolean }
interface WaitingRoom { theme: string; title: string; invitation: string; code: string; chairsLabel: string; chairs: Array<Chair>; blocks: Array<Block> }
interface WaitingScene { phase?: "move" | "wait" | "over"; told?: string; prompt?: string; verdict?: Verdict; length?: number; auto?: Act; flights?: Array<Flight>; sound?: string; cheer?: boolean; result?: number; waiting: WaitingRoom }
interface Notice { art: Art; text: string; buttons: Array<Button> }
interface Lost { art: Art; text: string; buttons: Array<Button>; inNotebook: string; kept?: string }
interface Unkept { text: string; close: string }
interface KeepsProgress { unkept: Unkept; biggest: number; waitsAt?: string }
interface AroundActivity { name?: string; piece?: string; done?: boolean; key?: string; shut?: Array<Block>; data?: Record<string, string> }
interface Around { name?: string; piece?: string; done?: boolean; key?: string; shut?: Array<Block>; data?: Record<string, string>; lost?: Lost; slot?: string; unkept?: Unkept; progress?: KeepsProgress; biggest?: number }
interface Keep { name: string; text: string; unfinished: boolean; finished: boolean; replaces?: string }
interface ClockFace { name: string; formerName?: string; seconds: number; stopped: boolean; art: Art; label: string; act: Act }
interface OddsPlace { label: string; idle: string }
interface AroundTable { name?: string; piece?: string; done?: boolean; key?: string; shut?: Array<Block>; data?: Record<string, string>; lost?: Lost; slot?: string; unkept?: Unkept; progress?: KeepsProgress; biggest?: number; pace?: number; sound?: boolean; tools?: Array<Button>; close?: Button; cannotKeep?: Notice; home?: Button; page?: boolean; goal?: string; hints?: Array<string>; projector?: boolean; keep?: Keep; clock?: ClockFace; odds?: OddsPlace }
interface AroundPiece { name?: string; piece?: string; done?: boolean; key?: string; shut?: Array<Block>; data?: Record<string, string>; lost?: Lost; slot?: string; unkept?: Unkept; progress?: KeepsProgress; biggest?: number; look?: string; slots?: Array<string>; drops?: boolean; polls?: number }
interface Sent { n: number; lang: string; art: Record<string, string> }
interface TableUpdate { n: number; lang: string; art: Record<string, string>; name?: string; piece?: string; done?: boolean; key?: string; shut?: Array<Block>; data?: Record<string, string>; lost?: Lost; slot?: string; unkept?: Unkept; progress?: KeepsProgress; biggest?: number; pace?: number; sound?: boolean; tools?: Array<Button>; close?: Button; cannotKeep?: Notice; home?: Button; page?: boolean; goal?: string; hints?: Array<string>; projector?: boolean; keep?: Keep; clock?: ClockFace; odds?: OddsPlace; scenes: Array<Scene>; follows?: boolean; amends?: boolean }
interface PieceWords { working: string; waiting: string; rowsKept: string; copyAgain: string; stop: string; notTaken: string; actsKept: string }
interface PieceUpdate { n: number; lang: string; art: Record<string, string>; name?: string; piece?: string; done?: boolean; key?: string; shut?: Array<Block>; data?: Record<string, string>; lost?: Lost; slot?: string; unkept?: Unkept; progress?: KeepsProgress; biggest?: number; look?: string; slots?: Array<string>; drops?: boolean; polls?: number; isPiece: boolean; title?: string; said?: string; words: PieceWords; scenes: Array<Block> }
interface Stop { title: string; chapter: string; name: string; said: string; state: "done" | "open" | "ahead"; stars: Array<boolean> }
interface PlayerWords { back: Button; next: Button; aloud: Button; menu: Button; close: Button; map: string; ending: string; star: Art; tick: Art }
interface EditorWords { label: string; run: Button; stop: Button; indent: Button; outdent: Button; original: Button; mine: Button; keys: string; running: string; ran: string; unrun: string; behind: string; toEditor: string; readOnly: string }
interface EditorShown { key: string; cell: number; step: number; original: string; draft?: string; ran?: string; hasFormer?: boolean }
interface PlayerUpdate { n: number; lang: string; art: Record<string, string>; name?: string; piece?: string; done?: boolean; key?: string; shut?: Array<Block>; data?: Record<string, string>; lost?: Lost; slot?: string; unkept?: Unkept; progress?: KeepsProgress; biggest?: number; isPlayer: boolean; words: PlayerWords; home: Button; learner: string; menu: Array<Block>; stops: Array<Stop>; ran: boolean; verdict: string; stars?: string; scenes: Array<Block>; editors?: Array<EditorShown>; editorWords?: EditorWords }
interface Slip { cell: number; line: number }
interface Output { text?: string; prose?: string; bundle?: string; problem?: string; why?: string; slip?: Slip; code?: string }
interface Listed { source: string; fold?: string }
interface CodeListing { title: string; cells: Array<Listed>; empty?: string }
interface CellShown { cell: number; outputs: Array<Output> }
interface StepShown { step: number; cells: Array<CellShown> }
interface Panel { name: string; title: string; blocks: Array<Block>; page?: number; says?: string; auto?: Act; problem?: string; submit?: Button }
interface MoveOdds { text: string; note?: string }
interface OddsRow { label: string; cells: Array<string> }
interface Odds { of?: string; text?: string; corner?: string; moves?: Array<MoveOdds>; rows?: Array<OddsRow>; more?: Button }
interface Download { name: string; text?: string; type?: string }
interface NewAddress { query: string; push: boolean }
interface Stored { text: string }
interface Storing { provided?: Record<string, string>; erase?: Array<string>; put?: Record<string, string>; drop?: Array<string>; memos?: Array<string>; learner?: string; reopen?: boolean }
interface Reply { to?: string; art?: Record<string, string>; working?: boolean; answered?: string; serial?: number; refused?: boolean; update?: number; download?: Download; keep?: Keep | Stored; store?: Storing; notice?: Notice; panel?: Panel; refresh?: boolean; close?: boolean; odds?: Odds; address?: NewAddress; lookIn?: number; shown?: StepShown; rerun?: number; listing?: CodeListing; found?: number }
type Block = Paragraph | Heading | Note | Listing | Buttons | Copyable | Fields | Entry | FormBlock | Fold | Box | Grid | Chart | Charts | Qr | Slider | Guest | Cards | HandRow | Hands | Felt | Steps | Sum | NumberLine | Piles | Winners | Count | Lead | Working | Progress | Ledger | Trail | Position | Values | Spread | Marks | Share;
type Scene = BoardScene | DoorScene | WaitingScene;
