import { staffOfPart } from '#hosting/tournaments/index.ts'
import { getMatch } from './queries.ts'
export const matchStaff = staffOfPart(getMatch)

export const matchReferees = staffOfPart(getMatch, 'referee')
