import type { Wire } from '#contract/calls.ts'
import { isDrawn } from '#rules/stages.ts'
import { t } from '#ui/language.tsx'

export type Tournament = Wire<'GET /tournaments/:id'>
export type Stage = Tournament['stages'][number]
export type ListedTournament = Wire<'GET /admin/getTournamentMatches'>['matches'][number]

export const hasResults = ({ status }: Tournament) => status === 'live' || status === 'completed'
export const isOver = ({ status }: Pick<ListedTournament, 'status'>) => status === 'completed' || status === 'cancelled'
export const isFull = ({ slots, slotsTaken }: ListedTournament) => slotsTaken >= slots
export const entryLabel = (tournament: ListedTournament) =>
  isFull(tournament) ? t('Join the waiting list') : t('REGISTER NOW')
/** The latest stage drawn. There is none before the first draw. */
export const currentStage = ({ stages }: Tournament) => stages.findLast(isDrawn)
