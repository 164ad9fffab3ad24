import { foldName } from '../names.ts'
import { checkRowCount, splitLines } from './cells.ts'
import { readChatLine, unwrap } from './chat-line.ts'
import { groupBy } from './group-by.ts'
import type { Line, Reading } from './lines.ts'
import { readTitle, Sections } from './sections.ts'

const LONGEST_LINE = 300
const EXAMPLE = 'Write it like "1. Team name - 7 kills"'
/** Notes that end in a number, as a result does. */
const NOTE =
  /^(?:mvp|top (?:frag|kill)\w*|most kills|total(?= ?:| kills| finishes| teams| \d)|room|id|pass(?:word)?|time|date|prize|entry|next)\b/i
/** What heads a list in a chat. Talk such as "overall a good game" must not hide the results below it. */
const LIST_TITLE =
  /standings|leaderboard|points? table|overall (?:result|rank|point|score|table)|top \d* ?(?:frag|kill|player)|(?:slot|mvp) ?list|prize (?:pool|dist)|^\p{L}+\P{L}*$/iu
/** "2nd match" starts as a result does, but "2nd Game Changers 5" is one. */
const NTH_MATCH = /^\d+[a-z]{2} (?:match|game)\b(?!\D*\d+$)/i

/** Adds results typed as a list, one team to a line, to `reading`. */
export function readChat(text: string, reading: Reading, asides: boolean): void {
  const rows = splitLines(text)
  checkRowCount(rows.length)
  const sections = new Sections()
  const bareLines = new Set<Line>()
  let inList = false
  let nextPlace = 0

  for (const [index, written] of rows.entries()) {
    const row = index + 1
    const line = unwrap(written.slice(0, LONGEST_LINE))
    const { placement, name, kills, total, bare, mentionsKills } = readChatLine(/\d/.test(line) ? line : '')
    const isNote = !placement && NOTE.test(line)
    const mayBeTitle = !isNote && !mentionsKills && (!placement || NTH_MATCH.test(line))
    const isTitle = mayBeTitle && Object.keys(readTitle(line)).length > 0
    const isResult: boolean = !isTitle && !isNote && Boolean(placement || mentionsKills || (inList && kills && name))

    // A list that goes on counting is still the match, whatever was said in the middle of it.
    if (nextPlace > 1 && Number(placement) === nextPlace) sections.aside = undefined
    if (isResult) nextPlace = sections.aside ? 0 : Number(placement) + 1

    if (!isResult) {
      if (isTitle || (LIST_TITLE.test(line) && !(isNote && kills))) sections.enter(line)
      else sections.pause(line || undefined)
    } else if (asides && sections.aside) {
      sections.passOver()
      const points = total ?? (mentionsKills ? undefined : kills)
      if (sections.aside === 'overall' && points) reading.totals.push({ name, total: points })
    } else if (placement && name && kills && written.length <= LONGEST_LINE) {
      const where = sections.locate(Number(placement) === 1 ? 1 : `row ${row}`)
      const result = { where, row, name, placement, kills, total }
      reading.lines.push(result)
      if (bare) bareLines.add(result)
    } else {
      reading.faults.push({ row, message: `"${line.slice(0, 60)}" cannot be read. ${EXAMPLE}` })
    }
    inList = isResult || isTitle
  }
  for (const { row, name, kills } of doubtful(reading.lines, bareLines)) {
    reading.faults.push({ row, message: `In "${name} ${kills}" it is not clear which are the kills. ${EXAMPLE}` })
  }
}

/** Lines such as "3. Squad 47" with the kills left out, and lists such as "1. Vipers 7 19" with points after them. */
function doubtful(lines: readonly Line[], bare: ReadonlySet<Line>): Line[] {
  if (bare.size === 0) return []
  const uses = groupBy(lines, ({ name }) => foldName(name))
  const lists = groupBy(lines, ({ where }) => where)
  return [...lists.values()].flatMap((list) => {
    const bareOnes = list.filter((line) => bare.has(line))
    const stems = new Set(bareOnes.map(({ name }) => /^(.+) \d+$/.exec(name)?.[1]))
    if (list.length > 3 && stems.size === list.length && !stems.has(undefined)) return list
    const isOddOneOut = bareOnes.length === 1 && list.length > 5
    return bareOnes.filter(
      ({ name, kills }) => uses.get(foldName(name))?.length === 1 && (isOddOneOut || uses.has(foldName(name + kills))),
    )
  })
}
