import type { Wire } from '#contract/calls.ts'

export type { ListedDuel } from '../next-duel/duel-state.tsx'
export type ListedRound = Wire<'GET /stages/:id/rounds'>[number]
