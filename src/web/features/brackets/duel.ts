import type { Wire } from '#contract/calls.ts'

export type ListedDuel = Wire<'GET /stages/:id/duels'>['duels'][number]
export type ListedRound = Wire<'GET /stages/:id/rounds'>[number]
