import { staffOfPart } from '#hosting/tournaments/index.ts'
import type { Id } from '#rules/ids.ts'
import { staffOfLobby } from '../groups/index.ts'
import { getMatch } from './queries.ts'

export const matchStaff = staffOfPart(getMatch)

export const matchReferees = staffOfLobby(({ params }: { params: { id: Id<'match'> } }, db) => getMatch(db, params.id))
