import type { Where } from './lines.ts'

const NUMBER = String.raw`[ #:.-]{0,3}(?:no\.? ?|number )?(\d{1,3})(?![\d:])`
const numbered = (words: string) => new RegExp(String.raw`(?<!\p{L})(?:${words})${NUMBER}`, 'iu')
const MATCH = numbered('match|game|m(?=[ -]?\\d)')
const NTH_MATCH = /\b(\d{1,3})(?:st|nd|rd|th) (?:match|game)\b/i
const ROUND = numbered('round|map')
const DAY = numbered('day|matchday|d(?=\\d)')
const GROUP = /\b(?:group|lobby)[ :-]{1,3}(?:[a-z]|\d{1,2})\b/i
const OVERALL = /\b(?:overall|summary|cumulative|after (?:match|game|\d)|^totals?$|^total points)/i
/** Overall too, unless it heads the first table, where it is only the sheet's title. */
const STANDINGS = /\b(?:standings?|leaderboard|points? table|rankings?)\b/i
const OTHER_LIST = /\b(?:mvps?|fraggers?|top (?:kill|player)\w*|prizes?|rosters?|slot ?list|rules)\b/i

export type Title = Partial<Pick<Where, 'day' | 'group' | 'match'>>

/** The day, group and match that a title, a tab's name or a heading names. */
export function readTitle(title: string): Title {
  const text = title.normalize('NFKC').replaceAll('_', ' ')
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

/** Follows the titles down a tab or a chat, to tell which match each line is in. */
export class Sections {
  where: Where
  /** What the lines below list, when it is not a match. */
  aside: 'overall' | 'other' | undefined
  readonly isAsideTab: boolean
  private places = new Set<number | string>()
  private paused = false
  private title = ''
  private started = false

  constructor(tab = '') {
    this.where = { tab, day: '', group: '', match: /^\d+$/.test(tab) ? tab : '', block: 0, title: '' }
    this.enter(tab, true)
    this.isAsideTab = this.aside !== undefined
  }

  /** Takes in a line that is not a result. */
  enter(text: string, mayBeStandings = this.started): void {
    const title = readTitle(text)
    if (OVERALL.test(text) || (mayBeStandings && !title.match && STANDINGS.test(text))) this.aside = 'overall'
    else if (!title.match && OTHER_LIST.test(text) && mayBeStandings) this.aside = 'other'
    else {
      if (!this.isAsideTab && (title.match || (this.started && (title.day || title.group)))) this.aside = undefined
      this.move(title)
    }
    this.title = text === this.where.tab ? '' : text
    this.pause()
  }

  move(to: Title): void {
    if (Object.entries(to).every(([part, value]) => this.where[part as keyof Title] === value)) return
    this.where = { ...this.where, ...to }
    this.places.clear()
  }

  pause(): void {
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
    this.title = ''
    return this.where
  }
}
