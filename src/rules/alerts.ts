import { msg } from './messages.ts'

/** What a person can turn on and off. `mail` is its default, and is absent where that kind is never mailed. */
export const ALERTS = {
  invite: { label: msg('Team invites and requests'), mail: true },
  entry: { label: msg('Slot confirmed or offered'), mail: true },
  draw: { label: msg('Group drawn'), mail: false },
  schedule: { label: msg('Time changed'), mail: true },
  room: { label: msg('Room released'), mail: undefined },
  result: { label: msg('Results and rulings'), mail: true },
  qualified: { label: msg('Qualified'), mail: true },
  refund: { label: msg('Refunds'), mail: true },
  announcement: { label: msg('Announcements'), mail: false },
  team: { label: msg('Changes in your team'), mail: undefined },
  prize: { label: msg('Prizes'), mail: true },
  staff: { label: msg('Staff and disputes'), mail: true },
} as const

export type AlertKind = keyof typeof ALERTS
export const ALERT_KINDS = Object.keys(ALERTS) as [AlertKind, ...AlertKind[]]
export type Channel = 'push' | 'mail'
/** Only what a person has set, so that a new kind starts at its default. */
export type Choices = Partial<Record<`${AlertKind} ${Channel}`, boolean>>

/** What an operator is told about the site cannot be turned off. */
export function wants(choices: Choices | null, news: AlertKind | 'request' | 'site', channel: Channel): boolean {
  if (news === 'site') return true
  const kind = news === 'request' ? 'invite' : news
  return choices?.[`${kind} ${channel}`] ?? (channel === 'push' || ALERTS[kind].mail !== false)
}
