import type { Id } from './ids.ts'

/** What a ban keeps someone out of: all of an organization's events, its scrims, or one tournament. */
export const BAN_SCOPES = ['all', 'scrims', 'tournament'] as const
export type BanScope = (typeof BAN_SCOPES)[number]

interface Reach {
  organizationId: Id<'organization'>
  scope: BanScope
  tournamentId: Id<'tournament'> | null
}

interface HostedEvent {
  id: Id<'tournament'>
  organizationId: Id<'organization'>
  seriesId: Id<'series'> | null
}

export function banCovers(ban: Reach, event: HostedEvent): boolean {
  if (ban.organizationId !== event.organizationId) return false
  if (ban.scope === 'tournament') return ban.tournamentId === event.id
  return ban.scope === 'all' || event.seriesId !== null
}

/** Why the one who reads of a ban is concerned: it names them, their team, or a player whom they would field. */
export const BAN_CONCERNS = ['you', 'team', 'teammate'] as const
export type BanConcern = (typeof BAN_CONCERNS)[number]
