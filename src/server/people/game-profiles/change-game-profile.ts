import type { z } from 'zod'
import { faultOf } from '#contract/faults.ts'
import { gameProfileInput, newRiotNames } from '#contract/game-profiles.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { ProfileGame } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { riotFields, riotPlayer } from '#rules/riot-profile.ts'
import { lockUser } from '../accounts/index.ts'
import { type GameProfile, gameProfilesOf, presentGameProfile, saveGameProfile } from './game-profiles.ts'

type Input<Game extends ProfileGame> = z.output<(typeof gameProfileInput)[Game]>
export type SentProfile = Partial<Input<'FREEFIRE'> & Input<'VALORANT'>>

/** What a profile needs and still lacks, and a new Riot ID that cannot be one. */
function findFaults(game: ProfileGame, sent: Record<string, unknown>, saved: Record<string, unknown>) {
  const { error: ofWhole } = gameProfileInput[game].safeParse(sent)
  const lacking = ofWhole?.issues.filter(({ path: [field] }) => !saved[String(field)])
  const misspelled = sent.riotId === saved.riotId ? [] : newRiotNames.safeParse({ riotId: sent.riotId }).error?.issues
  return [...(lacking ?? []), ...(misspelled ?? [])]
}

function riotColumns(sentId: string | undefined, sentTagline: string | undefined, saved?: GameProfile) {
  const before = saved && riotFields(saved)
  const riotId = sentId ?? before?.riotId ?? ''
  const riotTagline = sentTagline ?? before?.tagline ?? ''
  const isSame = saved && riotId === before?.riotId && riotTagline === before.tagline
  const { uid, inGameName } = isSame ? saved : riotPlayer(riotId, riotTagline)
  return { riotId, riotTagline, uid, inGameName }
}

/** Takes the fields by the names that the API gives them. What is left out is kept. */
export function changeGameProfile(ctx: Context, userId: Id<'user'>, game: ProfileGame, sent: SentProfile) {
  return ctx.db.transact(async (tx) => {
    await lockUser(tx, userId)
    const [saved] = await gameProfilesOf(tx, userId, game)
    const faults = findFaults(game, sent, saved ? presentGameProfile(saved) : {})
    if (faults[0]) {
      const fields = Object.fromEntries(faults.map((issue) => [issue.path.join('.'), faultOf(issue)]))
      throw new Refusal('invalid_input', { fault: faultOf(faults[0]) }).withFields(fields)
    }
    const { gameId, riotId, competitiveTier, ...rest } = sent
    const needed = {
      uid: gameId ?? saved?.uid ?? '',
      inGameName: sent.inGameName ?? saved?.inGameName ?? '',
      rank: sent.rank ?? competitiveTier ?? saved?.rank ?? '',
    }
    const ofRiot = game === 'VALORANT' && riotColumns(riotId, sent.inGameName, saved)
    return saveGameProfile({ ...ctx, db: tx }, { ...rest, ...needed, ...ofRiot, userId, game })
  })
}
