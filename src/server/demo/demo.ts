import { and, inArray, isNotNull, like, or } from 'drizzle-orm'
import { API_BASE } from '#contract/base.ts'
import { createOrganization } from '#hosting/organizations/index.ts'
import { createAccount, findUser, hashNewPassword, revokeAccess, users } from '#people/accounts/index.ts'
import { saveGameProfile } from '#people/game-profiles/index.ts'
import { markRead, notificationsOf } from '#people/notifications/index.ts'
import { updateProfile } from '#people/profiles/index.ts'
import { postToBoard } from '#people/squad-board/index.ts'
import { answerTeamRequest, createTeam, createTeamRequest } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import { sandboxGateway } from '#platform/gateway/sandbox.ts'
import { CARD_THEMES } from '#rules/cards.ts'
import { BATTLE_ROYALE_GAMES, type ProfileGame } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { pick, type Random, seededRandom } from '#rules/random.ts'
import { RANKS } from '#rules/ranks.ts'
import { riotPlayer } from '#rules/riot-profile.ts'
import { grantOperator } from '#workflows/operator/index.ts'
import { playBracket } from './bracket.ts'
import { BOARD_NOTES, FIXTURES, ORGANIZATION, PASSWORD, SIGN_INS, SOLO_PLAYERS, SQUADS, TAGLINES } from './cast.ts'
import { type Cast, playFixture, type Side } from './play.ts'
import { playScrims } from './scrims.ts'
import { startSeason } from './season.ts'
import { addSponsors } from './sponsors.ts'

const LEFT_UNREAD = 3

const emailOf = (username: string) => `${username.toLowerCase()}@demo.example`

/** Plays the demo into an empty database through the real actions, in one transaction, so it is whole or absent. */
export async function fillWithDemo(outer: Context): Promise<void> {
  if ((await outer.db.$count(users)) > 0) return
  const passwordHash = await hashNewPassword(PASSWORD)
  await outer.db.transact(async (tx) => {
    // Its people are invented, so no money moves and no mail goes out, whichever providers are set.
    const ctx = { ...outer, db: tx, gateway: sandboxGateway(tx, outer.secrets), jobs: { enqueue: async () => {} } }
    const random = seededRandom('demo')
    const cast = await assembleCast(ctx, passwordHash, random)
    for (const fixture of FIXTURES) await playFixture(ctx, cast, fixture, random)
    await playScrims(ctx, cast, random)
    await playBracket(ctx, cast)
    await startSeason(ctx, cast)
    await addSponsors(ctx, cast)
    for (const { username } of SIGN_INS) await readOlderNews(ctx, username)
  })
}

/** Weeks of play leave hundreds of notifications, and a newcomer should meet only the last few. */
async function readOlderNews(ctx: Context, username: string): Promise<void> {
  const user = await findUser(ctx.db, emailOf(username))
  if (!user) return
  const { notifications } = await notificationsOf(ctx.db, user.id, { limit: LEFT_UNREAD + 1 })
  const newestToRead = notifications[LEFT_UNREAD]
  if (newestToRead) await markRead(ctx, user.id, newestToRead.id)
}

export async function demoSignIns(ctx: Context) {
  const present = await findUser(ctx.db, emailOf(SIGN_INS[0].username))
  return present ? SIGN_INS.map((signIn) => ({ ...signIn, password: PASSWORD })) : []
}

async function assembleCast(ctx: Context, passwordHash: string, random: Random): Promise<Cast> {
  async function account(username: string): Promise<Id<'user'>> {
    const user = await createAccount(ctx, { contact: emailOf(username), username }, passwordHash)
    return user.id
  }

  async function player(username: string): Promise<Id<'user'>> {
    const userId = await account(username)
    await updateProfile(ctx.db, userId, { cardTheme: pick(random, CARD_THEMES), tagline: pick(random, TAGLINES) })
    for (const game of BATTLE_ROYALE_GAMES) {
      const rank = RANKS[game][3 + Math.floor(random() * 4)] ?? 'Gold'
      const uid = String(5e9 + Math.floor(random() * 1e9))
      const level = 30 + Math.floor(random() * 50)
      await saveGameProfile(ctx, {
        userId,
        game,
        uid,
        level,
        rank,
        inGameName: username,
        csRank: game === 'FREEFIRE' ? rank : null,
      })
    }
    return userId
  }

  const sides: Side[] = []
  for (const { players, ...squad } of SQUADS) {
    const userIds = await oneAfterAnother(players, player)
    for (const game of BATTLE_ROYALE_GAMES) sides.push(await formTeam(ctx, { ...squad, game }, userIds))
  }
  const rookieId = await account('demo_rookie')
  for (const { teamId } of sides.slice(0, 1)) await createTeamRequest(ctx, { teamId, userId: rookieId, kind: 'invite' })

  await account('demo_operator')
  await grantOperator(ctx, emailOf('demo_operator'))
  const organizerId = await account('demo_organizer')
  const organization = await createOrganization(ctx, organizerId, ORGANIZATION)
  const soloIds = await oneAfterAnother(SOLO_PLAYERS, player)
  for (const game of BATTLE_ROYALE_GAMES) {
    const posters = [sides.at(-1)?.leaderId, ...soloIds]
    for (const [index, note] of BOARD_NOTES.entries()) await postToBoard(ctx, posters[index] ?? '', game, note)
  }
  sides.push(...(await formValorantTeams(ctx, sides, soloIds)))
  return { organizerId, organizationId: organization._id, sides, soloIds }
}

/** Each squad fills its side of five with one of the solo players. */
async function formValorantTeams(ctx: Context, sides: Side[], soloIds: Id<'user'>[]): Promise<Side[]> {
  const game = 'VALORANT'
  const squadSides = sides.filter((side) => side.game === 'BGMI')
  const formed: Side[] = []
  for (const [index, { players, ...squad }] of SQUADS.entries()) {
    const names = [...players, ...SOLO_PLAYERS.slice(index, index + 1)]
    const userIds = [...(squadSides[index]?.userIds ?? []), ...soloIds.slice(index, index + 1)]
    for (const [position, userId] of userIds.entries()) {
      const riot = { riotId: names[position] ?? '', riotTagline: 'DEMO' }
      const player = riotPlayer(riot.riotId, riot.riotTagline)
      await saveGameProfile(ctx, { userId, game, level: 80, rank: 'Diamond', ...riot, ...player })
    }
    formed.push(await formTeam(ctx, { ...squad, game }, userIds))
  }
  return formed
}

async function formTeam(
  ctx: Context,
  team: { name: string; tagline: string; game: ProfileGame },
  userIds: Id<'user'>[],
): Promise<Side> {
  const [leaderId = '', ...others] = userIds
  const artwork = (kind: string) => `${API_BASE}/artwork/${kind}?name=${encodeURIComponent(team.name)}`
  const description = 'Four friends who practise most evenings and enter whatever is on at the weekend.'
  const teamId = await createTeam(ctx, leaderId, {
    ...team,
    description,
    logoUrl: artwork('logo'),
    bannerUrl: artwork('banner'),
  })
  for (const userId of others) {
    await createTeamRequest(ctx, { teamId, userId, kind: 'invite' })
    await answerTeamRequest(ctx, { teamId, userId, kind: 'invite' }, 'accept')
  }
  return { game: team.game, teamId, leaderId, userIds }
}

/** One after another, so that the seeded stream is read in the same order every time. */
async function oneAfterAnother<In, Out>(items: In[], action: (item: In) => Promise<Out>): Promise<Out[]> {
  const outcomes: Out[] = []
  for (const item of items) outcomes.push(await action(item))
  return outcomes
}

/** Their password is public, and a database that began in local mode may bring them into production. */
export async function lockDemoAccounts({ db }: Context): Promise<void> {
  const emails = SIGN_INS.map(({ username }) => emailOf(username))
  const demoHashes = db.select({ hash: users.passwordHash }).from(users).where(inArray(users.email, emails))
  const theirs = or(like(users.email, emailOf('%')), inArray(users.passwordHash, demoHashes))
  await db.transact(async (tx) => {
    const locked = await tx
      .update(users)
      .set({ passwordHash: null, isOperator: false })
      .where(and(theirs, isNotNull(users.passwordHash)))
      .returning()
    for (const user of locked) await revokeAccess(tx, user)
  })
}
