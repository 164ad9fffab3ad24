import { getEntry, presentEntry } from '#hosting/entries/index.ts'
import { staffOfPart } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { inSnapshot, rehearse } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Route } from '#platform/http/router.ts'
import { offersIn } from '#play/draws/index.ts'
import { getGroup, presentGroups } from '#play/groups/index.ts'
import { candidatesFor } from './candidates.ts'
import { readmitEntry } from './readmit.ts'
import { seatTeam } from './seat-team.ts'

export function replacementRoutes(route: Route, ctx: Context): void {
  const groupStaff = staffOfPart(getGroup)
  const entryStaff = staffOfPart(getEntry)

  route('POST /groups/:id/slots', groupStaff, async ({ acting, params, body }) => {
    await seatTeam(acting, params.id, body)
    const { tournamentId } = await getGroup(ctx.db, params.id)
    return onlyRow(await presentGroups(ctx.db, { tournamentId, groupId: params.id }))
  })

  route('POST /groups/:id/slots-preview', groupStaff, ({ acting, params, body }) =>
    rehearse(ctx.db, (tx) => seatTeam({ ...acting, db: tx }, params.id, body)),
  )

  route('GET /groups/:id/candidates', groupStaff, ({ params, query }) =>
    inSnapshot(ctx.db, (db) => candidatesFor(db, params.id, query, ctx.clock())),
  )

  route('GET /groups/:id/offers', groupStaff, async ({ params }) => offersIn(ctx.db, params.id, ctx.clock()))

  route('POST /entries/:id/readmission', entryStaff, async ({ acting, params }) => {
    await readmitEntry(acting, params.id)
    return presentEntry(ctx, params.id)
  })

  route('POST /entries/:id/readmission-preview', entryStaff, async ({ acting, params }) => ({
    effects: await rehearse(ctx.db, (tx) => readmitEntry({ ...acting, db: tx }, params.id)),
  }))
}
