import { plainName } from '../names.ts'
import { westernDigits } from '../phones.ts'
import { readMark } from './marks.ts'

const PLACE = /^(?:#|no\.?|rank|pos|p|top)? ?(\d+)(?:[.,]0*| ?(?:st|nd|rd|th|[o°)]|\.o|वां|वाँ))?(?: place| स्थान)?$/
const COUNT = /^\+?(-?\d+)(?:[.,]0{1,2}| ?(?:kills?|finish(?:es)?|elims?|किल(?:्स)?))?$/
const POINTS = /^(-?\d+(?:[.,]\d{1,2})?) ?(?:pts?|points?|अंक)?$/
const SLOT = /^(?:slot|s)? ?#?(\d{1,4})(?:[.,]0+)?$/
const MEDALS = ['🥇', '🥈', '🥉']
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ')

/** Keycaps and medals as digits. A medal beside its own number is only decoration. */
export function spellDigits(text: string): string {
  return text
    .replace(/(?:[\d#]\ufe0f?\u20e3|🔟)+/gu, (keys) => `${keys.replaceAll('🔟', '10').replace(/[^\d#]/g, '')} `)
    .replace(
      /^[^\p{L}\p{N}]{0,4}?([🥇🥈🥉])[\ufe0f\s*]{0,4}(?:#?([123])(?:st|nd|rd|[.)]|\b))?/u,
      (all, medal, digit) => {
        const place = MEDALS.indexOf(medal) + 1
        return digit && Number(digit) !== place ? all.replace(medal, `${place} `) : `${place} `
      },
    )
}

/** The place, or the cell itself for a fault to quote. */
export function readPlace(cell: string): number | string {
  if (/^\d+$/.test(cell)) return Number(cell)
  const text = plainName(spellDigits(westernDigits(cell)))
  const digits = PLACE.exec(text.replace(/ ?(?:\p{Extended_Pictographic}|\(?(?:wwcd|booyah)\)?) ?/gu, ''))?.[1]
  if (digits) return Number(digits)
  const mark = readMark(text.replace(/[\p{Extended_Pictographic}!]/gu, '').trim(), text)
  if (mark && !mark.rest) return mark.place
  return ORDINALS.indexOf(text) + 1 || cell
}

/** The count, or the cell itself for a fault to quote. */
export function readCount(cell: string): number | string {
  return readNumber(cell, COUNT) ?? cell
}

export const readPoints = (cell = '') => readNumber(cell, POINTS)
export const readSlot = (cell = '') => readNumber(cell, SLOT)

/** Whether the cells say that a team sat a match out. */
export function isAbsence(placement: string, kills: string): boolean {
  const absent = /^(?:[-–—x]|--|dnp|dns|n\/?a|absent)$/i
  return absent.test(placement) && (kills === '' || kills === '0' || absent.test(kills))
}

function readNumber(cell: string, pattern: RegExp): number | undefined {
  const digits = /^\d*$/.test(cell) ? cell : pattern.exec(plainName(westernDigits(cell)))?.[1]
  return digits ? Number(digits.replace(',', '.')) : undefined
}
