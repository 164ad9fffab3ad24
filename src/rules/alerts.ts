/** What a person can turn on and off. `mail` is its default, and is absent where that kind is never mailed. */
export const ALERTS = {
  invite: { label: 'Team invites and requests', mail: true },
  entry: { label: 'Slot confirmed or offered', mail: true },
  draw: { label: 'Group drawn', mail: false },
  schedule: { label: 'Time changed', mail: true },
  room: { label: 'Room released', mail: undefined },
  result: { label: 'Results and rulings', mail: true },
  qualified: { label: 'Qualified', mail: true },
  refund: { label: 'Refunds', mail: true },
  announcement: { label: 'Announcements', mail: false },
  team: { label: 'Changes in your team', mail: undefined },
  prize: { label: 'Prizes', mail: true },
  staff: { label: 'Staff and disputes', mail: true },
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
