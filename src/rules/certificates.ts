import { msg, type Words } from './messages.ts'
import { isPlace, ordinal, type Prize, placeName } from './prizes.ts'

/** What a certificate says that can stop being true. */
export interface Statement {
  /** Null until the player gives it. */
  realName: string | null
  /** The in-game name, or the entry's where it has no line-up. */
  playedAs: string
  /** Null for a solo player, and for a team without a line-up, whose name is `playedAs`. */
  team: string | null
  substitute: boolean
  event: string
  /** Null for taking part. */
  place: number | null
  isJoint: boolean
}

export const STATEMENT_PARTS = ['name', 'team', 'event', 'place'] as const
export const CERTIFICATE_STATES = ['valid', 'being_corrected', 'changed', 'withdrawn'] as const

/** Long enough to mend a typo, and too short to have one certificate checked as two people's. */
export const NAME_CORRECTION_SECONDS = 3600

const PODIUM = 3

/** The podium, and any place that wins a prize. */
export function isTopPlace(rank: number, prizePool: readonly Prize[]): boolean {
  return rank <= PODIUM || prizePool.some((prize) => isPlace(prize) && prize.rank === rank)
}

/** A print without a real name stays true when the player adds one. */
export function changedParts(printed: Statement, today: Statement): (typeof STATEMENT_PARTS)[number][] {
  const hasOtherName = printed.realName !== null && printed.realName !== today.realName
  const differs = {
    name: hasOtherName || printed.playedAs !== today.playedAs,
    team: printed.team !== today.team || printed.substitute !== today.substitute,
    event: printed.event !== today.event,
    place: printed.place !== today.place || printed.isJoint !== today.isJoint,
  }
  return STATEMENT_PARTS.filter((part) => differs[part])
}

export function describeResult({ place, isJoint }: Pick<Statement, 'place' | 'isJoint'>): Words {
  if (place === null) return msg('Took part')
  return isJoint ? msg('Joint {ordinal} place', { ordinal: ordinal(place) }) : placeName(place)
}

/** Crockford's digits, which leave out the letters that are misread on paper. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const CODE_LENGTH = 12

/** 60 bits of `bytes`. */
export function codeFrom(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(0, CODE_LENGTH), (byte) => DIGITS[byte % DIGITS.length]).join('')
}

/** As it is printed, in fours. */
export const spacedCode = (code: string) => code.replace(/(.{4})(?=.)/g, '$1-')

/** A code as someone typed it from paper. */
export function readCode(typed: string): string {
  const plain = typed.toUpperCase().replace(/[^0-9A-Z]/g, '')
  return plain.replaceAll('O', '0').replace(/[IL]/g, '1')
}
