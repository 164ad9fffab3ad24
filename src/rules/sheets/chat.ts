import { msg } from '../messages.ts'
import { foldName } from '../names.ts'
import { LARGEST_LOBBY } from '../results.ts'
import { checkRowCount, splitLines } from './cells.ts'
import { LONGEST_LINE, type Message, readMessages, resemblesResult } from './chat-messages.ts'
import { groupBy } from './group-by.ts'
import { doubtOverallTitle, type Line, passOver, type Reading, type Total } from './lines.ts'
import { countRises, sumsUpMatches } from './overall.ts'
import { readTitle, Sections, STANDINGS, saysOverall } from './sections.ts'

/** What heads a list in a chat. Talk such as "overall a good game" must not hide the results below it. */
const LIST_TITLE =
  /standings|leaderboard|points? table|overall (?:result|rank|point|score|table)|top \d* ?(?:frag|kill|player)|(?:slot|mvp) ?list|prize (?:pool|dist)|^\p{L}+\P{L}*$/iu
const FEWEST_IN_FALLING_ORDER = 5
/** Small counts of kills can fall in order by chance. */
const FEWEST_LEADING_POINTS = 20
/** A title or a row of headings whose last word says what the last figures are, as "Day 1 points" does. */
const HEADS_POINTS = /^(?!.*(?:kill|finish|elim|frag)).*(?<!\p{L})(?:points|pts|total|अंक)\P{L}*$/iu
/** A name, and then a number with at most a word after it. */
const LAST_FIGURE = /^(.*[^ ,:|(+–—-])[ ,:|(+–—-]{1,4}\d{1,4}(?: ?\p{L}+)?\)?$/u
const SPARE_FIGURES = msg('In this list, the figures right after each name are passed over.')

/** Adds results typed as a list, one team to a line, to `reading`. */
export function readChat(text: string, reading: Reading, asides: boolean): void {
  const rows = splitLines(text)
  checkRowCount(rows.length)
  const messages = readMessages(rows)
  if (isOverallList(messages)) {
    readOverallList(messages, reading)
    return
  }
  const sections = new Sections()
  const bareLines = new Set<Line>()
  let inList = false
  let nextPlace = 0
  let above = ''

  for (const message of messages) {
    const { row, written, text: line, kind, placement, name, kills, total, bare, mentionsKills } = message
    const isResult: boolean = !kind && Boolean(placement || mentionsKills || (inList && kills && name))
    const startsList = Boolean(above) || Number(placement) === 1
    const unused = { tab: '', row, text: written }

    // A list that goes on counting is still the match, whatever was said in the middle of it.
    if (nextPlace > 1 && Number(placement) === nextPlace) sections.aside = undefined
    if (isResult) nextPlace = sections.aside ? 0 : Number(placement) + 1

    if (!isResult) {
      if (kind === 'title' || (LIST_TITLE.test(line) && !(kind === 'note' && kills))) sections.enter(line)
      else sections.pause(line || undefined)
      const isTitle = kind === 'title' || (sections.aside === 'overall' && !kills)
      if (!isTitle && line) passOver(reading, unused, !kind && !sections.aside && resemblesResult(written))
    } else if (asides && sections.aside) {
      sections.passOver()
      const stated = totalOf(message)
      if (sections.aside === 'overall' && stated.total) reading.totals.push(stated)
      else passOver(reading, unused)
    } else if (placement && name && kills && written.length <= LONGEST_LINE) {
      const where = sections.locate(Number(placement) === 1 ? 1 : `row ${row}`)
      const result = { where, row, name, placement, kills, total }
      reading.lines.push(result)
      if (bare) bareLines.add(result)
      if (sections.saysOverall && reading.lines.length === 1) doubtOverallTitle(reading, '', row)
      else if (!mentionsKills && startsList && headsPoints(above, messages, row)) doubtPoints(reading, row, above)
    } else {
      reading.faults.push({
        row,
        message: msg('"{text}" cannot be read. Write it like "1. Team name - 7 kills"', { text: line.slice(0, 60) }),
      })
    }
    inList = isResult || kind === 'title'
    // A group or a map can stand between a heading and its list.
    const staysUnderPoints = HEADS_POINTS.test(above) && !readTitle(line).match
    if (isResult) above = ''
    else if (line && !staysUnderPoints) above = line
  }
  // A list without any places is better told how to be one than that it has no headings.
  const unplaced = !asides && reading.lines.length === 0 && reading.remarks.find(({ isDoubt }) => isDoubt)
  if (unplaced)
    reading.faults.push({
      row: unplaced.row,
      message: msg('"{text}" has no place. Write it like "1. Team name - 7 kills"', { text: unplaced.text ?? '' }),
    })
  for (const { row, name, kills } of doubtful(reading.lines, bareLines)) {
    reading.faults.push({
      row,
      message: msg('In "{name} {kills}" it is not clear which are the kills. Write it like "1. Team name - 7 kills"', {
        name,
        kills,
      }),
    })
  }
}

/** Kills are posted under "Points table" too, and points under any title. Kills do not fall from each place to the next. */
function headsPoints(title: string, messages: readonly Message[], row: number): boolean {
  const saysTable = /points? table/i.test(title)
  if (!saysTable && HEADS_POINTS.test(title)) return true
  const following = messages.slice(row - 1, row - 1 + LARGEST_LOBBY)
  const end = following.findIndex((message) => !isListed(message))
  const figures = following.slice(0, end < 0 ? undefined : end).map(({ kills }) => Number(kills))
  const isTelling = saysTable || Number(figures[0]) >= FEWEST_LEADING_POINTS
  return isTelling && figures.length >= FEWEST_IN_FALLING_ORDER && countRises(figures) === 0
}

function doubtPoints(reading: Reading, row: number, title: string): void {
  const message = title
    ? msg('The figures under "{title}" count as kills. If they are points, send the kills instead.', {
        title: title.slice(0, 60),
      })
    : msg('The figures of this list count as kills. If they are points, send the kills instead.')
  reading.remarks.push({ tab: '', row, message, isDoubt: true })
}

/** In a list of totals, a figure without a word after it is the points. */
function totalOf({ row, written, placement, name, kills, total, mentionsKills }: Message): Total {
  const points = total ?? (mentionsKills ? undefined : kills)
  return { row, text: written, name, rank: placement, total: points ?? '', kills: mentionsKills ? kills : undefined }
}

const isListed = ({ kind, placement }: Message) => !kind && Boolean(placement)

/** Whether the chat is one list, of points and not of kills. */
function isOverallList(messages: readonly Message[]): boolean {
  const listed = messages.filter(isListed)
  const totals = listed.map(totalOf)
  const firsts = listed.filter(({ placement }) => Number(placement) === 1)
  if (firsts.length !== 1 || totals.some(({ total }) => !total)) return false
  const above = messages.slice(0, messages.findIndex(isListed))
  const titles = above.filter(({ kind, text }) => kind === 'title' || LIST_TITLE.test(text)).map(({ text }) => text)
  if (titles.some(saysOverall)) return true
  if (titles.some((title) => readTitle(title).match)) return false
  if (listed.every(({ total, kills }) => total && !kills)) return true
  if (listed.some(({ mentionsKills }) => mentionsKills)) return sumsUpMatches(totals)
  const fallsThroughout = countRises(totals.map(({ total }) => Number(total))) === 0
  const heading = above.findLast(({ text }) => text)?.text ?? ''
  const saysPoints = HEADS_POINTS.test(heading) || titles.some((title) => STANDINGS.test(title))
  return saysPoints && listed.length >= FEWEST_IN_FALLING_ORDER && fallsThroughout
}

function readOverallList(messages: readonly Message[], reading: Reading): void {
  reading.isOverall = true
  const totals = messages.filter(isListed).map(totalOf)
  const bare = withoutSpareFigures(totals)
  reading.totals = bare
  if (bare !== totals) reading.remarks.push({ tab: '', row: bare[0]?.row ?? 1, message: SPARE_FIGURES, isDoubt: false })
  for (const message of messages) {
    const { row, written, text, kind } = message
    const isUsed = isListed(message) || kind === 'title' || LIST_TITLE.test(text)
    if (!isUsed) passOver(reading, { tab: '', row, text: written })
  }
}

/** Where every name ends in a figure and differs without it, as in "Vipers | 3 | 65", the figures are columns. */
function withoutSpareFigures(totals: Total[]): Total[] {
  const stems = totals.map(({ name }) => LAST_FIGURE.exec(name)?.[1] ?? '')
  const areColumns = totals.length > 2 && stems.every(Boolean) && new Set(stems).size === stems.length
  return areColumns ? withoutSpareFigures(totals.map((total, at) => ({ ...total, name: stems[at] ?? '' }))) : totals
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
