import { foldName } from '../names.ts'
import { checkRowCount } from './cells.ts'
import { readChatLine, unwrap } from './chat-line.ts'
import type { Line, Reading, Where } from './lines.ts'
import { readTitle, Sections } from './sections.ts'

const LONGEST_LINE = 300
const EXAMPLE = 'Write it like "1. Team name - 7 kills"'
/** Notes that end in a number, as a result does. */
const NOTE = /^(?:mvp|top (?:frag|kill)|most|total|room|id\b|pass|time|date|map\b|prize|entry|next)/i

/** Adds results typed as a list, one team to a line, to `reading`. */
export function readChat(text: string, reading: Reading, asides: boolean): void {
  const rows = text.replace(/\r?\n$/, '').split(/\r\n|\n|\r/)
  checkRowCount(rows.length)
  const sections = new Sections()
  const bareLines = new Set<Line>()
  let inList = false
  let listedAside = false

  for (const [index, written] of rows.entries()) {
    const row = index + 1
    const line = unwrap(written.slice(0, LONGEST_LINE))
    const { placement, name, kills, total, bare, mentionsKills } = readChatLine(line)
    const isTitle =
      readTitle(line).match && !mentionsKills && (!placement || /^\w+ (?:match|game)\b(?! ?\D*\d+$)/i.test(line))
    const isNote = !placement && NOTE.test(line)
    const isResult: boolean = !isTitle && !isNote && Boolean(placement || mentionsKills || (inList && kills && name))

    // A list that goes on counting is still the match, whatever was said in the middle of it.
    const last = reading.lines.at(-1)
    if (last?.where === sections.where && !listedAside && Number(placement) > Number(last.placement))
      sections.aside = undefined

    if (!isResult) {
      // Talk must not turn the list below it into an overall table, nor rename its match.
      const isShort = line.split(' ').length <= 8 && !(isNote && /\d/.test(line) && !/^map/i.test(line))
      if (line && (isShort || (isTitle && !isNote))) sections.enter(line)
      else sections.pause()
    } else if (asides && sections.aside) {
      listedAside = true
      if (sections.aside === 'overall')
        reading.totals.push({ name, total: total ?? (mentionsKills ? '' : (kills ?? '')) })
    } else if (placement && name && kills && written.length <= LONGEST_LINE) {
      const where = sections.locate(Number(placement) === 1 ? 1 : `row ${row}`)
      const result = { where, row, name, placement, kills, total }
      reading.lines.push(result)
      listedAside = false
      if (bare) bareLines.add(result)
    } else {
      reading.faults.push({ row, message: `"${line.slice(0, 60)}" cannot be read. ${EXAMPLE}` })
    }
    inList = isResult || Boolean(isTitle)
  }
  for (const { row, name, kills } of doubtful(reading.lines, bareLines)) {
    reading.faults.push({ row, message: `In "${name} ${kills}" it is not clear which are the kills. ${EXAMPLE}` })
  }
}

/** Lines such as "3. Squad 47" with the kills left out, and lists such as "1. Vipers 7 19" with points after them. */
function doubtful(lines: readonly Line[], bare: ReadonlySet<Line>): Line[] {
  if (bare.size === 0) return []
  const uses = new Map<string, number>()
  const lists = new Map<Where, Line[]>()
  for (const line of lines) {
    const key = foldName(line.name)
    uses.set(key, (uses.get(key) ?? 0) + 1)
    if (!lists.get(line.where)?.push(line)) lists.set(line.where, [line])
  }
  return [...lists.values()].flatMap((list) => {
    const bareOnes = list.filter((line) => bare.has(line))
    const stems = new Set(bareOnes.map(({ name }) => /^(.+) \d+$/.exec(name)?.[1]))
    if (list.length > 3 && stems.size === list.length && !stems.has(undefined)) return list
    const isOddOneOut = bareOnes.length === 1 && list.length > 5
    return bareOnes.filter(
      ({ name, kills }) => uses.get(foldName(name)) === 1 && (isOddOneOut || uses.has(foldName(name + kills))),
    )
  })
}
