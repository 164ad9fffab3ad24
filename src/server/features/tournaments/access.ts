import { Refusal } from '#contract/refusals.ts'
import type { Db } from '#platform/db/db.ts'
import type { Access } from '#platform/http/access.ts'
import type { Id } from '#rules/ids.ts'
import { anyoneKnownIfSignedIn, type Caller } from '../accounts/index.ts'
import { isStaff, organizationStaff } from '../organizations/index.ts'
import { getTournament } from './queries.ts'

/** Staff of the organization that hosts the tournament which the call is about. */
export function staffOf<Input>(tournamentOf: (input: Input, db: Db) => Id<'tournament'> | Promise<Id<'tournament'>>) {
  return organizationStaff<Input>(
    async (input, db) => (await getTournament(db, await tournamentOf(input, db))).organizationId,
  )
}

/** The same, for a call whose path names a part of a tournament: an entry, a group or a match. */
export function staffOfPart<PartId>(getPart: (db: Db, id: PartId) => Promise<{ tournamentId: Id<'tournament'> }>) {
  return staffOf(async ({ params }: { params: { id: PartId } }, db) => (await getPart(db, params.id)).tournamentId)
}

type InTournament = { params: { id: Id<'tournament'> } }

export const tournamentStaff = staffOf(({ params }: InTournament) => params.id)

export const tournamentViewers: Access<Caller | undefined, InTournament> = {
  ...anyoneKnownIfSignedIn,
  name: 'anyone, and while it is a draft to its staff only',
  async authorize({ db }, caller, { params }) {
    const { publishedAt, organizationId } = await getTournament(db, params.id)
    if (!publishedAt && !(await isStaff(db, organizationId, caller?.userId))) {
      throw new Refusal('not_found', { thing: 'tournament' })
    }
  },
}
