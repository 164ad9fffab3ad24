import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { TOURNAMENT_GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { signedInAs } from '../accounts/index.ts'
import { type GameProfileInput, gameProfilesOf, presentGameProfile, saveGameProfile } from './game-profiles.ts'

const PATHS = { BGMI: 'bgmi', FREEFIRE: 'freefire', CODM: 'codm' } as const

const savingCalls = <Path extends string>(path: Path) =>
  [`POST /gamingInfo/${path}`, `PUT /gamingInfo/${path}/update`] as const

type Claim = { userId?: Id<'user'> }
const themselves = signedInAs(({ query, body }: { query: Claim; body?: Claim }) => [query.userId, body?.userId])

/** Entries are in a higher area. */
type UidCarrier = (ctx: Context, userId: Id<'user'>) => Promise<void>

export function gameProfileRoutes(route: Route, ctx: Context, carryCorrectedUids: UidCarrier): void {
  function save(input: GameProfileInput) {
    return ctx.db.transact(async (tx) => {
      const saved = await saveGameProfile({ ...ctx, db: tx }, input)
      if (saved.uidToCarry) await carryCorrectedUids({ ...ctx, db: tx }, input.userId)
      return presentGameProfile(saved)
    })
  }

  for (const game of TOURNAMENT_GAMES) {
    for (const name of savingCalls(PATHS[game])) {
      route(name, themselves, async ({ caller, body: { gameId, ...rest } }) =>
        save({ ...rest, userId: caller.userId, game, uid: gameId }),
      )
    }
  }

  for (const name of savingCalls('valorant')) {
    route(name, themselves, async ({ caller, body: { riotId: uid, competitiveTier: rank, ...rest } }) =>
      save({ ...rest, userId: caller.userId, game: 'VALORANT', uid, rank }),
    )
  }

  route('GET /gamingInfo/get', themselves, async ({ caller, query }) => {
    const profiles = await gameProfilesOf(ctx.db, caller.userId, query.gameType)
    return profiles.map(presentGameProfile)
  })
}
