import anyAscii from 'any-ascii'
import { printable } from '#platform/printable.ts'
import type { Statement } from '#rules/certificates.ts'
import { msg, type Words } from '#rules/messages.ts'
import { ordinal } from '#rules/prizes.ts'

/** A name of which no font has a letter is spelt in Latin ones. */
export const legible = (name: string) => printable(name) || printable(anyAscii(name)) || '?'

function describePart({ realName, playedAs, team, substitute }: Statement): Words {
  const player = legible(playedAs)
  if (team === null) return realName ? msg('playing as {player}', { player }) : ''
  const side = legible(team)
  if (substitute)
    return realName
      ? msg('a substitute for {team}, as {player}', { team: side, player })
      : msg('a substitute for {team}', { team: side })
  return realName
    ? msg('playing for {team} as {player}', { team: side, player })
    : msg('playing for {team}', { team: side })
}

function describeFeat({ place, isJoint }: Statement): Words {
  if (place === null) return msg('took part in##above the event on a certificate')
  if (isJoint) return msg('won joint {ordinal} place in##above the event on a certificate', { ordinal: ordinal(place) })
  return msg('won {ordinal} place in##above the event on a certificate', { ordinal: ordinal(place) })
}

/** The lines that differ from one certificate to the next. The event's name follows the last. */
export function wordingOf(statement: Statement) {
  return {
    title: statement.place === null ? msg('CERTIFICATE OF PARTICIPATION') : msg('CERTIFICATE OF ACHIEVEMENT'),
    name: legible(statement.realName ?? statement.playedAs),
    part: describePart(statement),
    feat: describeFeat(statement),
  }
}
