import { westernDigits } from '../phones.ts'
import type { Where } from './lines.ts'

const NUMBER = String.raw`[ #:.-]{0,3}(?:no\.? ?|number )?(\d{1,3})(?![\d:])`
const numbered = (words: string) => new RegExp(String.raw`(?<!\p{L})(?:${words})${NUMBER}`, 'iu')
const MATCH = numbered('match|game|मैच|गेम|m(?=[ -]?\\d)')
const NTH_MATCH = /\b(\d{1,3})(?:st|nd|rd|th) (?:match|game)\b/i
const ROUND = numbered('round|map|राउंड')
const DAY = numbered('day|matchday|दिन|d(?=\\d)')
const GROUP = /\b(?:group|lobby)[ :-]{1,3}(?:[a-z]|\d{1,2})\b/i
const OVERALL = /\b(?:overall|summary|cumulative|after (?:match|game|\d)|^totals?$|^total points)/i
/** Overall too, unless it heads the first table, where it is only the sheet's title. */
export const STANDINGS = /\b(?:standings?|leaderboard|points? table|rankings?)\b/i
const OTHER_LIST = /\b(?:mvps?|fraggers?|top (?:kill|player)\w*|prizes?|rosters?|slot ?list|rules)\b/i

export type Title = Partial<Pick<Where, 'day' | 'group' | 'match'>>

/** The day, group and match that a title, a tab's name or a heading names. */
export function readTitle(title: string): Title {
  const text = westernDigits(title).normalize('NFKC').replaceAll('_', ' ')
  const match = (MATCH.exec(text) ?? NTH_MATCH.exec(text))?.[1]
  const round = ROUND.exec(text)
  const parts = {
    // Beside a match's number, a round holds several matches.
    day: DAY.exec(text)?.[1] ?? (match && round?.[0]),
    group: GROUP.exec(text)?.[0],
    match: match ?? round?.[1],
  }
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => part))
}

/** Whether a title leaves no doubt that its table sums up matches, as "Summary" and "Standings" do. */
export function saysOverall(title: string): boolean {
  return /\b(?:overall|cumulative|after (?:match|game|day|\d))/i.test(title)
}

function asideOf(text: string, title: Title, mayFollowMatch: boolean): 'overall' | 'other' | undefined {
  if (OVERALL.test(text)) return 'overall'
  if (title.match || !mayFollowMatch) return undefined
  if (OTHER_LIST.test(text)) return 'other'
  return STANDINGS.test(text) ? 'overall' : undefined
}

/** Follows the titles down a tab or a chat, to tell which match each line is in. */
export class Sections {
  where: Where
  /** What the lines below list, when it is not a match. */
  aside: 'overall' | 'other' | undefined
  /** Whether the title of the aside says that it sums up matches. */
  saysOverall: boolean
  readonly isAsideTab: boolean
  private places = new Set<number | string>()
  private paused = false
  private title = ''
  private started = false
  private listedAside = false

  constructor(tab = '') {
    const title = readTitle(tab)
    this.aside = asideOf(tab, title, true)
    this.isAsideTab = this.aside !== undefined
    this.saysOverall = saysOverall(tab)
    this.where = { tab, day: '', group: '', match: /^\d+$/.test(tab) ? tab : '', block: 0, title: '', ...title }
  }

  /** Takes in a line that is not a result. */
  enter(text: string): void {
    const title = readTitle(text)
    // Right under a match's own title, or where the last match was titled alike, "Standings" is that match.
    const isAfterMatch = this.places.size > 0 && !STANDINGS.test(this.where.title)
    const aside = asideOf(text, title, isAfterMatch)
    if (!aside) this.move(title)
    const endsAside = title.match || (this.listedAside && !title.group)
    if (!this.isAsideTab && (aside || endsAside)) this.aside = aside
    this.saysOverall = this.aside === 'overall' && (this.saysOverall || saysOverall(text))
    this.listedAside &&= !aside
    this.pause(text)
  }

  /** Notes a line of the aside, after which any title ends it. */
  passOver(): void {
    this.listedAside = true
  }

  move(to: Title): void {
    if (Object.entries(to).every(([part, value]) => this.where[part as keyof Title] === value)) return
    this.where = { ...this.where, ...to }
    this.places.clear()
  }

  /** A new table under a title without a number, such as "Final", is no longer the numbered match above it. */
  startTable(): void {
    if (this.title && this.places.size > 0) this.where = { ...this.where, match: '' }
    this.pause()
  }

  pause(title = this.title): void {
    this.title = title
    this.paused = true
  }

  /** Where the next result is. After a pause, a place that comes round again starts a match without a number. */
  locate(place: number | string): Where {
    if (this.paused && !this.where.match && (!this.started || this.places.has(place))) {
      this.where = { ...this.where, block: this.where.block + 1, title: this.title }
      this.places.clear()
    }
    this.places.add(place)
    this.paused = false
    this.started = true
    this.listedAside = false
    this.title = ''
    return this.where
  }
}
