import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { bansFrom, playerSubjects } from '#hosting/bans/index.ts'
import {
  type Entry,
  endEntries,
  entries,
  entryForms,
  findClash,
  findExistingEntry,
  invalidatePasses,
  keyOfPlace,
  type LineupPlayer,
  leaderIdOf,
  lineupsOf,
  offerAndCountFreeSeats,
  personNamedBy,
  refuseBanned,
  setLineup,
  withTeamAccounts,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { lockSeries } from '#hosting/series/index.ts'
import { getTournament, invalidatePages, lockRunningTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { orders, oweRefunds, paidSeats } from '#money/payments/index.ts'
import { lockUser, type User } from '#people/accounts/index.ts'
import { gameProfilesOf } from '#people/game-profiles/index.ts'
import { invalidateTeamPages, type Team, teamToLead } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { invalidatePagesOfEntry } from '#play/groups/index.ts'
import { checkInHasOpened } from '#rules/check-in.ts'
import { hasProfiles } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { isScrim } from '#rules/scrims.ts'
import { placeMembers, takePlace, usualSquad } from '../lineups/index.ts'
import { entryOfPass } from '../passes/index.ts'
import { passTierOn } from '../tiers/index.ts'
import { reserveForTeam } from './reservations.ts'

/** The holder of an invited entry's pass becomes its captain. It keeps its slot, its results and its pass. */
export function takeOverEntry(
  ctx: Context,
  userId: Id<'user'>,
  token: string,
  placeKey?: string,
): Promise<Id<'entry'>> {
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const unlocked = await entryOfPass(ctx, tx, token)
    if ((await leaderIdOf(tx, unlocked)) === userId) return unlocked.id
    if (unlocked.registeredBy) throw new Refusal('pass_taken_over')

    const { id: tournamentId, game, mode, teamSize, seriesId } = await getTournament(tx, unlocked.tournamentId)
    const usual = await usualSquad(tx, userId, { game, mode, teamSize })
    const needsTeam = mode !== 'solo' && hasProfiles(game)
    const team = needsTeam ? await teamToLead(ctx, tx, user, game, usual.name ?? unlocked.name) : undefined
    const series = seriesId ? await lockSeries(tx, seriesId) : undefined
    const tournament = await lockRunningTournament(tx, tournamentId)
    const invited = await entryOfPass(ctx, tx, token)
    if (invited.registeredBy) throw new Refusal('pass_taken_over')
    if (invited.reservedFor && invited.reservedFor !== team?.id) throw new Refusal('pass_taken_over')

    const givenUp = await giveUpSecondSlot(ctx, tx, tournament, user, team)
    const entry = await makeCaptain(ctx, tx, tournament, invited, user, team)
    const lineup = await lineupsOf(tx, [entry.id])
    await keepInvitedPlayers(tx, entry.id, lineup)
    if (lineup.length > 0) await takeOwnPlaces(ctx, tx, { user, tournament, entry }, team, placeKey)
    else await fieldSquad(ctx, tx, tournament, entry, givenUp ?? usualPlayers(usual, userId, team))

    if (series && team) await reserveForTeam(tx, series, invited, team.id)
    await passTierOn(tx, tournament, invited, userId, team?.id)
    if (team) await invalidateTeamPages(ctx, tx, team)
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Took {team} over with its pass', { team: entry.name }),
      personNamedBy(entry),
    )
    await invalidatePasses(ctx, tx, [entry])
    if (tournament.drawnAt) await invalidatePagesOfEntry(ctx, tx, entry, 'standings')
    if (givenUp) await invalidatePages(ctx, tx, tournamentId, 'schedule')
    return entry.id
  })
}

/** A team that registered for a scrim beside the slot reserved in its name ends up with that one, and with any fee back. Gives its line-up. */
async function giveUpSecondSlot(ctx: Context, tx: Tx, tournament: Tournament, user: User, team?: Team) {
  const entrant = { tournamentId: tournament.id, teamId: team?.id ?? null, registeredBy: user.id }
  const second = await findExistingEntry(tx, entrant)
  if (!second) return undefined
  const mayMerge = isScrim(tournament) && !tournament.drawnAt && !second.takenOverAt
  if (!mayMerge) throw new Refusal('team_entered_twice', { team: second.name })
  const lineup = await lineupsOf(tx, [second.id])
  await endEntries(tx, tournament.id, eq(entries.id, second.id), 'withdrawn')
  await oweRefunds(ctx, tx, tournament, 'withdrawn', await paidSeats(tx, eq(orders.entryId, second.id)))
  await offerAndCountFreeSeats(ctx, tx, tournament)
  return lineup
}

/** From now on it must check in like any entry with a captain, unless that has opened, which makes this its check-in. */
async function makeCaptain(ctx: Context, tx: Tx, tournament: Tournament, invited: Entry, user: User, team?: Team) {
  const now = ctx.clock()
  const isCheckIn = checkInHasOpened(tournament, now) && invited.entersAt === 1 && !tournament.drawnAt
  const changes = {
    registeredBy: user.id,
    teamId: team?.id ?? null,
    logoUrl: tournament.mode === 'solo' ? user.avatarUrl : (team?.logoUrl ?? null),
    reservedFor: null,
    takenOverAt: now,
    checkedInAt: invited.checkedInAt ?? (isCheckIn ? now : null),
  }
  const entry = onlyRow(await tx.update(entries).set(changes).where(eq(entries.id, invited.id)).returning())
  const [profile] = await gameProfilesOf(tx, user.id, tournament.game)
  const captain = { userId: user.id, gameUid: profile?.uid ?? '', inGameName: profile?.inGameName ?? entry.name }
  await refuseBanned(tx, tournament, entry, [captain], now)
  return entry
}

/** The captain claims the place that they name. Members of the team, they too, get the places that have their UIDs. */
async function takeOwnPlaces(
  ctx: Context,
  tx: Tx,
  claimant: { user: User; tournament: Tournament; entry: Entry },
  team: Team | undefined,
  placeKey?: string,
): Promise<void> {
  const { user, tournament, entry } = claimant
  const lineup = await lineupsOf(tx, [entry.id])
  const [profile] = await gameProfilesOf(tx, user.id, tournament.game)
  const implied = tournament.mode === 'solo' ? lineup[0] : lineup.find(({ gameUid }) => gameUid === profile?.uid)
  const key = placeKey ?? (implied && keyOfPlace(ctx, implied))
  if (key) await takePlace(ctx, tx, claimant, key)
  if (team) await placeMembers(ctx, tx, tournament, entry, team.members)
}

async function keepInvitedPlayers(tx: Tx, entryId: Id<'entry'>, lineup: LineupPlayer[]): Promise<void> {
  const invitedPlayers = lineup.map(({ inGameName, gameUid }) => ({ inGameName, gameUid }))
  await tx
    .insert(entryForms)
    .values({ entryId, invitedPlayers })
    .onConflictDoUpdate({ target: entryForms.entryId, set: { invitedPlayers } })
}

function usualPlayers({ players }: Parsed<'GET /squad'>, userId: Id<'user'>, team?: Team): LineupPlayer[] {
  if (players.some(({ gameUid }) => !gameUid)) return []
  return team ? withTeamAccounts(players, team.members) : players.map((player) => ({ ...player, userId }))
}

/** For an entry that was only a name. Whoever is banned or plays for another entry is left out, for the captain to replace. */
async function fieldSquad(ctx: Context, tx: Tx, tournament: Tournament, entry: Entry, squad: LineupPlayer[]) {
  const banOf = await bansFrom(tx, tournament, ctx.clock())
  const players: LineupPlayer[] = []
  for (const { userId, gameUid, inGameName } of squad) {
    const player = { userId, gameUid, inGameName }
    if (banOf(playerSubjects(tournament.game, player))) continue
    if (!(await findClash(tx, entry, [player]))) players.push(player)
  }
  const fielded = players.slice(0, tournament.teamSize + tournament.substitutes)
  if (fielded.length > 0) await setLineup(ctx, tx, tournament, entry, fielded)
}
