import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { PROFILE_GAMES, type ProfileGame } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { signedInAs } from '../accounts/index.ts'
import { changeGameProfile, type SentProfile } from './change-game-profile.ts'
import { gameProfilesOf, presentGameProfile } from './game-profiles.ts'

const PATHS = {
  BGMI: 'bgmi',
  FREEFIRE: 'freefire',
  CODM: 'codm',
  VALORANT: 'valorant',
  CLASHOFCLANS: 'clashofclans',
} as const

const savingCalls = <Path extends string>(path: Path) =>
  [`POST /gamingInfo/${path}`, `PUT /gamingInfo/${path}/update`] as const

type Claim = { userId?: Id<'user'> }
const themselves = signedInAs(({ query, body }: { query: Claim; body?: Claim }) => [query.userId, body?.userId])

/** Entries are in a higher area. */
type UidCarrier = (ctx: Context, userId: Id<'user'>) => Promise<void>

export function gameProfileRoutes(route: Route, ctx: Context, carryCorrectedUids: UidCarrier): void {
  function save(userId: Id<'user'>, game: ProfileGame, changes: SentProfile) {
    return ctx.db.transact(async (tx) => {
      const saved = await changeGameProfile({ ...ctx, db: tx }, userId, game, changes)
      if (saved.uidToCarry) await carryCorrectedUids({ ...ctx, db: tx }, userId)
      return presentGameProfile(saved)
    })
  }

  for (const game of PROFILE_GAMES) {
    for (const name of savingCalls(PATHS[game])) {
      route(name, themselves, ({ caller, body }) => save(caller.userId, game, body))
    }
  }

  route('GET /gamingInfo/get', themselves, async ({ caller, query }) => {
    const profiles = await gameProfilesOf(ctx.db, caller.userId, query.gameType)
    return profiles.map(presentGameProfile)
  })
}
