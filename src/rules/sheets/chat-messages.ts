import { type ChatLine, readChatLine, unwrap } from './chat-line.ts'
import { readMark, withoutSigns, withSigns } from './marks.ts'
import { readTitle } from './sections.ts'

export const LONGEST_LINE = 300

/** Notes that end in a number, as a result does. */
const NOTE =
  /^(?:mvp|top (?:frag|kill)\w*|most kills|total(?= ?:| kills| finishes| teams| \d)|room|id|pass(?:word)?|time|date|prize|entry|next)\b/i
/** "2nd match" starts as a result does, but "2nd Game Changers 5" is one. */
const NTH_MATCH = /^\d+[a-z]{2} (?:match|game)\b(?!\D*\d+$)/i
const STARTS_AS_TITLE = /^(?:match|game|day|round|मैच)(?!\p{L})/iu

export interface Message extends ChatLine {
  row: number
  written: string
  /** Without what the chat put around it. */
  text: string
  /** A `repeat` has a winner's mark beside a list that has its own winner. */
  kind?: 'note' | 'title' | 'repeat'
}

interface Candidate {
  line: ChatLine
  place: number
  /** Whether the mark is one that means a place, and not just any emoji. */
  isKnown: boolean
}

/** Reads each line of a chat, and gives a line such as "🏆 Vipers - 9" the place that its mark stands for. */
export function readMessages(rows: readonly string[]): Message[] {
  const messages = rows.map(readMessage)
  const candidates = messages.map(readCandidate)
  const nextPlaces = placesThatFollow(messages, candidates)
  const taken = new Set<number>()
  let lastPlace = 0

  return messages.map((message, index) => {
    const candidate = candidates[index]
    let placed = message
    if (candidate) {
      const { place, line, isKnown } = candidate
      const nextPlace = nextPlaces[index]
      const fillsGap = nextPlace === place + 1 && lastPlace !== place
      const isPlainResult = !line.bare && !line.name.includes(':') && !STARTS_AS_TITLE.test(message.text)
      const isSure = isKnown && !message.kind
      // "🏆 Season 3" above a whole list, or "Winner: Vipers - 9" below it, is not one more result.
      const isFree = !taken.has(place) && nextPlace !== place
      if (isSure ? fillsGap || isFree : fillsGap && isPlainResult) {
        placed = { ...message, ...line, placement: String(place), kind: undefined }
      } else if (isSure && !message.placement) return { ...message, kind: 'repeat' }
    }
    if (placed.kind === 'title') {
      taken.clear()
      lastPlace = 0
    } else if (placed.placement) {
      lastPlace = Number(placed.placement)
      taken.add(lastPlace)
    }
    return placed
  })
}

function readMessage(written: string, index: number): Message {
  const text = unwrap(withSigns(written.slice(0, LONGEST_LINE)))
  const line = readChatLine(/\p{Nd}/u.test(text) ? text : '')
  const message = { row: index + 1, written, text, ...line }
  if (!line.placement && NOTE.test(text)) return { ...message, kind: 'note' }
  const mayBeTitle = !line.mentionsKills && (!line.placement || NTH_MATCH.test(text))
  const isTitle = mayBeTitle && Object.keys(readTitle(text)).length > 0
  return isTitle ? { ...message, kind: 'title' } : message
}

function readCandidate(message: Message): Candidate | undefined {
  const { placement, name, kills, total, text } = message
  if (!(kills || total) || (placement && !/^runner/i.test(name))) return undefined
  const written = withSigns(message.written.slice(0, LONGEST_LINE))
  const mark = readMark(text, written)
  if (!mark) {
    const startsWithEmoji = /^[\s*_]*\p{Extended_Pictographic}/u.test(written)
    return startsWithEmoji && !placement ? { line: message, place: 1, isKnown: false } : undefined
  }
  // With its place before it, a name that starts with a number stays whole.
  const line = readChatLine(`${mark.place}. ${mark.rest}`)
  if (!line.name) return undefined
  return { line: { ...line, name: withoutSigns(line.name) }, place: mark.place, isKnown: true }
}

/** For each line, the place of the next line that has one. */
function placesThatFollow(messages: readonly Message[], candidates: readonly (Candidate | undefined)[]): number[] {
  const following: number[] = []
  let place = 0
  for (let index = messages.length - 1; index >= 0; index--) {
    following.push(place)
    const message = messages[index]
    const candidate = candidates[index]
    if (message?.kind) continue
    if (candidate?.isKnown) place = candidate.place
    else if (message?.placement) place = Number(message.placement)
  }
  return following.reverse()
}

/** Whether a line that is not counted has a name and kills, as a result does. */
export function resemblesResult(written: string): boolean {
  const { kind, name, kills, bare, placement } = readMessage(written, 0)
  return !kind && Boolean(name && kills) && (!bare || Boolean(placement))
}
