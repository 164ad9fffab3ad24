import { getEntry, lineupsOf, presentEntry, presentPlace } from '#hosting/entries/index.ts'
import { getPublishedTournament, getTournament, presentBrief } from '#hosting/tournaments/index.ts'
import { anyoneKnownIfSignedIn, signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { claimantCaptainAndStaff, teamAndStaff } from './access.ts'
import { claimLinkOf } from './claim-link.ts'
import { claimPlace, entryOfClaimLink } from './claims.ts'
import { takeOutTypedUid, typedUidOf } from './typed-uids.ts'
import { undoClaim } from './undo-claim.ts'
import { usualSquad } from './usual-squad.ts'

export function claimRoutes(route: Route, ctx: Context): void {
  const { db } = ctx

  route('GET /squad', signedIn, ({ caller, query }) => usualSquad(db, caller.userId, query))

  route('GET /entries/:id/claim-link', teamAndStaff, async ({ params }) => {
    const entry = await getEntry(db, params.id)
    const tournament = await getTournament(db, entry.tournamentId)
    return claimLinkOf(ctx, entry, tournament)
  })

  route('GET /claim', anyoneKnownIfSignedIn, async ({ caller, query }) => {
    const entry = await entryOfClaimLink(ctx, db, query.code)
    const tournament = await getTournament(db, entry.tournamentId)
    const lineup = await lineupsOf(db, [entry.id])
    return {
      tournament: presentBrief(tournament, ctx.clock()),
      entry: { ...entry, _id: entry.id },
      places: lineup.map((place) => presentPlace(ctx, place, caller?.userId)),
    }
  })

  route('POST /claim', signedIn, async ({ caller, body }) => {
    const entryId = await claimPlace(ctx, caller.userId, body.code, body.place)
    return presentEntry(ctx, entryId)
  })

  route('DELETE /entries/:id/claims/:userId', claimantCaptainAndStaff, async ({ caller, params }) => {
    await undoClaim(ctx, caller.userId, params.id, params.userId)
    return { message: msg('The claim is undone') }
  })

  route('GET /tournaments/:id/typed-uid', signedIn, async ({ caller, params }) => {
    const tournament = await getPublishedTournament(db, params.id)
    return typedUidOf(db, caller.userId, tournament)
  })

  route('DELETE /tournaments/:id/typed-uid', signedIn, async ({ acting, caller, params, body }) => {
    await takeOutTypedUid(acting, caller.userId, params.id, body.player)
    return { message: msg('Your UID is out of that line-up') }
  })
}
