import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import { anyoneKnownIfSignedIn, type Caller } from '#people/accounts/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { Access } from '#platform/http/access.ts'
import { sharedReads } from '#platform/share-read.ts'
import type { Id } from '#rules/ids.ts'
import { isStaff, type LeastRole, organizationStaff } from '../organizations/index.ts'
import { getStage, getTournament } from './queries.ts'

/** Staff of the organization that hosts the tournament which the call is about. Not referees, unless `least` says so. */
export function staffOf<Input>(
  tournamentOf: (input: Input, db: Db) => Id<'tournament'> | Promise<Id<'tournament'>>,
  least?: LeastRole,
) {
  return organizationStaff<Input>(async (input, db) => {
    const tournamentId = await tournamentOf(input, db)
    const tournament = await getTournament(db, tournamentId)
    return tournament.organizationId
  }, least)
}

/** The same, for a call whose path names a part of a tournament: a stage, an entry or a match. */
export function staffOfPart<PartId>(
  getPart: (db: Db, id: PartId) => Promise<{ tournamentId: Id<'tournament'> }>,
  least?: LeastRole,
) {
  return staffOf(async ({ params }: { params: { id: PartId } }, db) => {
    const part = await getPart(db, params.id)
    return part.tournamentId
  }, least)
}

type InTournament = { params: { id: Id<'tournament'> } }

export const tournamentStaff = staffOf(({ params }: InTournament) => params.id)

export const tournamentReferees = staffOf(({ params }: InTournament) => params.id, 'referee')
export const stageStaff = staffOfPart(getStage)
export const stageReferees = staffOfPart(getStage, 'referee')

export const tournamentViewers: Access<Caller | undefined, InTournament> = {
  ...anyoneKnownIfSignedIn,
  name: 'anyone, and while it is a draft to its staff only',
  async authorize(ctx, caller, { params: { id } }) {
    const { publishedAt, organizationId } = await sharedReads(ctx)(`tournament ${id}`, () => getTournament(ctx.db, id))
    if (!publishedAt && !(await isStaff(ctx.db, organizationId, caller?.userId))) {
      throw notFound('tournament')
    }
  },
}

/** Open to both. Anyone else gets the refusal of `access`. */
export function orStaff<Input>(
  access: Access<Caller, Input>,
  staff: Access<Caller, NoInfer<Input>>,
): Access<Caller, Input> {
  return {
    ...access,
    name: `${access.name}, or ${staff.name}`,
    openToKeys: staff.openToKeys,
    async authorize(ctx, caller, input) {
      try {
        await access.authorize?.(ctx, caller, input)
      } catch (refusal) {
        await staff.authorize?.(ctx, caller, input).catch((error) => {
          throw error instanceof Refusal ? refusal : error
        })
      }
    },
  }
}
