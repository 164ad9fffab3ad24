import { STAMP } from '../chat-stamp.ts'
import { westernDigits } from '../phones.ts'
import { spellDigits } from './values.ts'

const PLACE =
  /^(?:#|(?:rank|pos|place|top|no)[ .:#]{0,2})? ?(\d{1,3})(?:st|nd|rd|th|[o°])?(?: place)?(?:[.):|\]–—-]+| |\p{Extended_Pictographic}\ufe0f?|$)/iu
const PLACE_LAST = /[ (](?:#|(?:rank|pos|place)[ :#]{1,2}|(?=\d+[snrt]))(\d{1,3})(?:st|nd|rd|th)?(?: place)?\)?$/i
const UNIT = '(?:kills?|finish(?:es)?|fin|elims?|eliminations?|frags?|किल(?:्स)?)'
const COUNT = String.raw`(?<![\p{L}\p{N}]|\d[.,])(\d{1,4})`
const KILLS = [
  new RegExp(`${COUNT} ?(?:${UNIT}|[kf])$`, 'iu'),
  new RegExp(String.raw`(?<=[^\p{L}\p{N}])${UNIT} ?[:=] ?(\d{1,4})$`, 'iu'),
  new RegExp(String.raw`(?<=[,|(–—-] ?)${UNIT} (\d{1,4})$`, 'iu'),
]
const BARE_KILLS = new RegExp(`${COUNT}$`, 'u')
const POINTS = new RegExp(String.raw`${COUNT} ?(?:pts?|points?|अंक)$|\b(?:total|pts|points) ?[:=] ?(\d{1,4})$`, 'iu')
const REMARK = new RegExp(String.raw`(\d ?${UNIT})[ ,(]\D+$`, 'i')
const CHEER = /[^\p{L}\p{N}](?:wwcd|booyah|winner|chicken dinner|this message was edited|edited)$/iu
const SEPARATOR = /[\s,:|=([>→–—-]/u
const MENTIONS_KILLS = new RegExp(String.raw`\d ?${UNIT}(?!\w)|(?<!\w)${UNIT} ?[:=] ?\d`, 'i')

export interface ChatLine {
  placement?: string
  name: string
  kills?: string
  total?: string
  /** Whether only a space marks the kills off from the name, so that they could be the end of it. */
  bare: boolean
  mentionsKills: boolean
}

/** The line without the time, sender, bullets and emphasis that a chat puts around it. */
export function unwrap(line: string): string {
  const text = line
    .replace(/[\u200e\u200f\u202a-\u202e*`]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '')
    .replaceAll('\t', ' | ')
    .replace(/\s+/g, ' ')
    .trim()
  const rest = text.replace(STAMP, '')
  const message = rest === text || PLACE.test(rest) ? rest : rest.replace(/^(?!match \d)[^:]{1,40}:(?: |$)/i, '')
  return spellDigits(message)
    .normalize('NFKC')
    .replace(/^[^\p{L}\p{N}]+/u, (lead) => (lead.endsWith('#') ? '#' : ''))
    .replace(/ +/g, ' ')
    .trim()
}

/** Works inwards from both ends, since only the name in the middle can hold anything. */
export function readChatLine(written: string): ChatLine {
  const text = westernDigits(written)
  const place = PLACE.exec(text)
  let rest = text.slice(place?.[0].length).replace(/^[ .):|–—-]+/, '')
  const take = (pattern: RegExp) => {
    const trimmed = trimEnd(rest, /[^\p{L}\p{N}]/u)
    const found = pattern.exec(trimmed)
    if (found) rest = trimmed.slice(0, found.index)
    return found?.[1] ?? found?.[2]
  }
  rest = rest.replace(REMARK, '$1')
  take(CHEER)
  let total = take(POINTS)
  const counted = KILLS.reduce<string | undefined>((found, pattern) => found ?? take(pattern), undefined)
  const kills = counted ?? (total ? undefined : take(BARE_KILLS))
  const isNegative = /[:|–—-] -$/.test(rest)
  total ??= take(POINTS)

  let name = trimEnd(rest, SEPARATOR)
  const bare = !counted && rest.trimEnd() === name
  const lastPlace = place ? null : PLACE_LAST.exec(name)
  if (lastPlace) name = trimEnd(name.slice(0, lastPlace.index), SEPARATOR)
  // A second figure could be the kills, or the place, just as well.
  const hasSpareFigure = /(?:[,;|+=]| [:–—-]|: ) ?#?\d+$/.test(name) || MENTIONS_KILLS.test(name)
  // A name keeps its own digits.
  const nameAt = text.indexOf(name, place?.[0].length)
  return {
    placement: (place ?? lastPlace)?.[1],
    name: text === written || nameAt < 0 ? name : written.slice(nameAt, nameAt + name.length),
    kills: hasSpareFigure ? undefined : kills && `${isNegative ? '-' : ''}${kills}`,
    total,
    bare,
    mentionsKills: MENTIONS_KILLS.test(text),
  }
}

/** A pattern anchored only at the end would be tried from every position. */
function trimEnd(text: string, unwanted: RegExp): string {
  const characters = [...text]
  return characters.slice(0, characters.findLastIndex((character) => !unwanted.test(character)) + 1).join('')
}
