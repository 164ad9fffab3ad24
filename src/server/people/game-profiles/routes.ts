import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { TOURNAMENT_GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { signedInAs } from '../accounts/index.ts'
import { gameProfilesOf, presentGameProfile, saveGameProfile } from './game-profiles.ts'

const PATHS = { BGMI: 'bgmi', FREEFIRE: 'freefire', CODM: 'codm' } as const

const savingCalls = <Path extends string>(path: Path) =>
  [`POST /gamingInfo/${path}`, `PUT /gamingInfo/${path}/update`] as const

type Claim = { userId?: Id<'user'> }
const themselves = signedInAs(({ query, body }: { query: Claim; body?: Claim }) => [query.userId, body?.userId])

export function gameProfileRoutes(route: Route, ctx: Context): void {
  for (const game of TOURNAMENT_GAMES) {
    for (const name of savingCalls(PATHS[game])) {
      route(name, themselves, async ({ caller, body: { gameId, ...rest } }) =>
        presentGameProfile(await saveGameProfile(ctx, { ...rest, userId: caller.userId, game, uid: gameId })),
      )
    }
  }

  for (const name of savingCalls('valorant')) {
    route(name, themselves, async ({ caller, body: { riotId: uid, competitiveTier: rank, ...rest } }) =>
      presentGameProfile(await saveGameProfile(ctx, { ...rest, userId: caller.userId, game: 'VALORANT', uid, rank })),
    )
  }

  route('GET /gamingInfo/get', themselves, async ({ caller, query }) => {
    const profiles = await gameProfilesOf(ctx.db, caller.userId, query.gameType)
    return profiles.map(presentGameProfile)
  })
}
