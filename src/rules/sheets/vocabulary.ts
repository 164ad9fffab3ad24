import { foldName } from '../names.ts'
import { distance, spell } from './near-misses.ts'

/** Folded headings for each column, the surest first: beside "Placement", a "Rank" column is something else. */
const HEADINGS = {
  day: 'day dayno matchday दिन',
  group: 'group groupno groupname lobby lobbyno ग्रुप समूह',
  match: 'match matchno matchnumber matchname matchid gameno gamenumber game round roundno मैच मैचनंबर मैचसंख्या गेम राउंड',
  map: 'map mapname मैप',
  slot: 'slot slotno slotnumber teamslot स्लॉट',
  team: 'team teamname teams squad squadname clan clanname guild nameofteam टीम टीमकानाम टीमनाम दल name नाम',
  player: 'player playername ign playerign ingamename nickname खिलाड़ी खिलाड़ीकानाम प्लेयर',
  placement: `placement place position pos rank finish placing placed ranking standing teamrank teamplacement
    matchrank finalrank finalposition finalplacement finishposition finishingposition winplace स्थान पोज़िशन पोजीशन रैंक
    plc p #`,
  kills: `playerkills kills kill finishes elims elim eliminations frags fin killcount noofkills teamkills totalkills
    totalfinishes totalelims किल किल्स फिनिश कुलकिल k`,
  total: 'grandtotal totalpoints totalpts total totalscore overall tot tp points pts score',
  played: 'matchesplayed matches played mp gamesplayed games',
  wins: 'wins wwcd wwcds booyah booyahs chickendinners जीत',
  placePoints: `placepts placepoints placementpts placementpoints pospts pospoints positionpts positionpoints rankpts
    rankpoints rankscore स्थानअंक pp`,
  killPoints: 'killpts killpoints killspts killspoints finishpts finishpoints elimpts elimpoints killscore किलअंक kp',
}
const LONGEST_HEADING = 60
const MOST_WORDS = 3

/** A total's heading is any run of these words: at least one for a sum or for points, and none that says whose. */
const SUM = /^(?:tot|ttl|sum|overall|कुल|टोटल|योग)$/
const POINTS = /^(?:pts?|pnts?|marks|अंक|पॉइंट(?:्स)?|प्वाइंट(?:्स)?|स्कोर)$/
const FILLER = /^(?:grand|final|net|team|all|of|t|earned|gained)$/
/** Only as the first word: "Match Total" is points, and "Total Match" is how many were played. */
const WHOSE = /^(?:match|game|round|मैच)$/
const SPELLED_SUM = spell('total')
const SPELLED_POINTS = [spell('points'), spell('score')]

export type Column = keyof typeof HEADINGS

export interface Heading {
  column: Column
  /** The folded word, and how far down its list it is. */
  word: string
  doubt: number
  /** The rest of the heading, such as the "M 1" of "M1 Kills". */
  label: string
}

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([column, words]) =>
    words.split(/\s+/).map((word, doubt) => [fold(word), { column: column as Column, word, doubt }] as const),
  ),
)

/** A heading that is one known name and nothing else. */
export function readPlainHeading(cell: string): Heading | undefined {
  if (!cell || cell.length > LONGEST_HEADING) return undefined
  const known = KNOWN.get(fold(cell)) ?? readTotalHeading(cell)
  return known && { ...known, label: '' }
}

/** "Total Point", "Pts. (total)", "Ttl Score", "Totl" and "Total (place + kills)" all head a total. */
function readTotalHeading(cell: string): Omit<Heading, 'label'> | undefined {
  const withoutSum = cell.replace(/[([][^)\]]*\+.*/, '')
  const words = withoutSum.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').match(/[\p{L}\p{M}]+|\d+/gu) ?? []
  let saysSum = false
  let saysPoints = false
  for (const [at, written] of words.entries()) {
    const word = fold(written)
    const spelling = spell(word)
    if (SUM.test(word) || distance(spelling, SPELLED_SUM) <= 1) saysSum = true
    else if (POINTS.test(word) || SPELLED_POINTS.some((known) => distance(spelling, known) <= 1)) saysPoints = true
    else if (!FILLER.test(word) && !(at === 0 && WHOSE.test(word))) return undefined
  }
  if (!saysSum && !saysPoints) return undefined
  return KNOWN.get(saysSum ? 'overall' : 'score')
}

/** A known name with any label before or after it. The longest name wins, so "M1 Place Pts" is not a place. */
export function readHeading(cell: string): Heading | undefined {
  const plain = readPlainHeading(cell)
  if (plain || cell.length > LONGEST_HEADING) return plain
  const words = cell.match(/[\p{L}\p{M}]+|\d+/gu) ?? []
  const folded = words.map(fold)
  for (let count = Math.min(MOST_WORDS, words.length - 1); count > 0; count--) {
    const last = KNOWN.get(folded.slice(-count).join(''))
    const first = KNOWN.get(folded.slice(0, count).join(''))
    // In "Kills Erangel Map" or "Match 1", the word for a match is part of the label.
    if (last && !namesMatch(last.column)) return { ...last, label: words.slice(0, -count).join(' ') }
    if (first && !namesMatch(first.column)) return { ...first, label: words.slice(count).join(' ') }
  }
  return undefined
}

/** Most headings are plain letters, which need none of the slow folding. */
function fold(text: string): string {
  return /^[a-z\d ]+$/i.test(text) ? text.toLowerCase().replaceAll(' ', '') : foldName(text)
}

function namesMatch(column: Column): boolean {
  return ['day', 'group', 'match', 'map'].includes(column)
}
