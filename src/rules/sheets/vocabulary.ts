import { foldName } from '../names.ts'

/** Folded headings for each column, the surest first: beside "Placement", a "Rank" column is something else. */
const HEADINGS = {
  day: 'day dayno matchday',
  group: 'group groupno groupname lobby lobbyno',
  match: 'match matchno matchnumber matchname matchid gameno gamenumber game round roundno',
  map: 'map mapname',
  slot: 'slot slotno slotnumber teamslot',
  team: 'team teamname teams squad squadname clan clanname guild nameofteam name',
  player: 'player playername ign playerign ingamename nickname',
  placement: `placement place position pos rank finish placing placed ranking standing teamrank teamplacement
    matchrank finalrank finalposition finalplacement finishposition finishingposition plc p #`,
  kills: `playerkills kills kill finishes elims elim eliminations frags fin killcount noofkills teamkills totalkills
    totalfinishes totalelims k`,
  total: 'grandtotal totalpoints totalpts total totalscore overall tot tp points pts score',
  played: 'matchesplayed matches played mp',
  // Known only so that they are not taken for a place or for kills.
  points: `placepts placepoints placementpts placementpoints pospts pospoints positionpts positionpoints rankpts
    rankpoints killpts killpoints killspts killspoints finishpts finishpoints elimpts elimpoints pp kp`,
}
const LONGEST_HEADING = 60
const MOST_WORDS = 3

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
    words.split(/\s+/).map((word, doubt) => [word, { column: column as Column, word, doubt }] as const),
  ),
)

/** A heading that is one known name and nothing else. */
export function readPlainHeading(cell: string): Heading | undefined {
  const known = cell && cell.length <= LONGEST_HEADING ? KNOWN.get(fold(cell)) : undefined
  return known && { ...known, label: '' }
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
