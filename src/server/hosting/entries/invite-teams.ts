import { and, eq } from 'drizzle-orm'
import type { Answer } from '#contract/admission.ts'
import { Refusal } from '#contract/refusals.ts'
import type { TypedPlayer } from '#contract/squads.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow, inBatches } from '#platform/db/rows.ts'
import { longestLineup } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { isScrim, slotsForWishes } from '#rules/scrims.ts'
import { logChange } from '../organizations/index.ts'
import { isDrawnAt, lockTournament, stagesOf, type Tournament } from '../tournaments/index.ts'
import { checkInvitedPlayers } from './invited-players.ts'
import { tellUidOwners } from './lineups.ts'
import { nameColumns, takenNames } from './names.ts'
import { invalidatePasses } from './pass-links.ts'
import { type Entry, entriesWhere, getEntry, notLapsed, stillEntered } from './queries.ts'
import { entries, entryForms, lineups } from './tables.ts'
import { readTypedPlayers } from './typed-players.ts'
import { offerAndCountFreeSeats } from './vacancies.ts'

export interface InvitedTeam {
  name: string
  /** The captain first. It may be short, and those past the team's size are substitutes, whatever the tournament allows. */
  players?: TypedPlayer[]
  phone?: string | null
  email?: string | null
  answers?: Answer[]
  /** In a scrim it gets this slot, if that is free. */
  slot?: number
  /** The columns of an entry that it continues. */
  formerly?: Partial<Entry>
}

/** Staff may add teams at any time before their stage is drawn, whether or not registration is open. */
export function inviteTeams(
  ctx: Context,
  tournamentId: Id<'tournament'>,
  given: (InvitedTeam | string)[],
  entersAt = 1,
): Promise<Entry[]> {
  const typedTeams = given.map((team) => (typeof team === 'string' ? { name: team } : team))
  const names = typedTeams.map(({ name }) => name)
  return ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, tournamentId)
    const teams = typedTeams.map((team, index) => withPlayersRead(tournament, team, `teams.${index}.players`))
    await offerAndCountFreeSeats(ctx, tx, tournament)
    const left = await seatsLeftToInvite(tx, tournament, entersAt, ctx.clock())
    if (left <= 0) throw new Refusal('tournament_full')
    if (left < names.length) throw new Refusal('too_few_slots', { left, wanted: names.length })

    const taken = await takenNames(tx, tournamentId, names)
    for (const [index, name] of names.entries()) {
      if (taken.has(plainName(name))) throw new Refusal('name_taken', { name }).at(`teams.${index}.name`)
      taken.add(plainName(name))
    }
    await checkInvitedPlayers(tx, tournament, teams, ctx.clock())

    const added = await insertEntries(tx, tournament, teams, entersAt, ctx.clock())
    const pairs = added.map((entry, index) => ({ entry, team: teams[index] ?? entry }))
    await insertDetails(ctx, tx, tournament, pairs)
    const line =
      names.length > 3
        ? msg('Invited {count, number} teams', { count: names.length })
        : msg('Invited {teams}', { teams: names.join(', ') })
    await logChange(ctx, tx, tournament, line)
    return added
  })
}

function withPlayersRead({ game, teamSize }: Tournament, team: InvitedTeam, field: string): InvitedTeam {
  if (!team.players) return team
  const most = longestLineup(teamSize)
  if (team.players.length > most) {
    throw new Refusal('invalid_input', { fault: msg('A line-up has at most {most} players', { most }) }).at(field)
  }
  return { ...team, players: readTypedPlayers(game, team.players, field) }
}

async function insertEntries(tx: Tx, tournament: Tournament, teams: InvitedTeam[], entersAt: number, createdAt: Date) {
  const slots = isScrim(tournament) ? await scrimSlotsFor(tx, tournament, teams) : []
  const rows = teams.map(({ name, formerly }, index) => ({
    ...nameColumns(name),
    tournamentId: tournament.id,
    entersAt,
    status: 'confirmed' as const,
    hasPass: true,
    slot: slots[index],
    createdAt,
    ...formerly,
  }))
  const added: Entry[] = []
  for (const batch of inBatches(rows)) added.push(...(await tx.insert(entries).values(batch).returning()))
  return added.sort((a, b) => a.sequence - b.sequence)
}

async function scrimSlotsFor(tx: Tx, tournament: Tournament, teams: InvitedTeam[]): Promise<number[]> {
  const entered = await entriesWhere(tx, tournament.id, stillEntered)
  const wishes = teams.map(({ slot }) => slot)
  const takenSlots = entered.map(({ slot }) => slot)
  return slotsForWishes(wishes, takenSlots, tournament)
}

export async function insertDetails(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  added: { entry: Entry; team: Omit<InvitedTeam, 'slot'> }[],
): Promise<void> {
  const places = added.flatMap(({ entry, team }) =>
    (team.players ?? []).map(({ inGameName, gameUid }, position) => ({
      entryId: entry.id,
      tournamentId: tournament.id,
      inGameName,
      gameUid,
      position,
      substitute: position >= tournament.teamSize,
    })),
  )
  for (const batch of inBatches(places)) await tx.insert(lineups).values(batch)
  const forms = added.flatMap(({ entry, team: { phone, email, answers = [] } }) =>
    phone || email || answers.length > 0 ? { entryId: entry.id, phone, email, answers } : [],
  )
  for (const batch of inBatches(forms)) await tx.insert(entryForms).values(batch)
  const typedInto = added.map(({ entry, team }) => ({ entry, typed: team.players ?? [] }))
  await tellUidOwners(ctx, tx, tournament, typedInto)
}

/** Past the first stage, these are the invited teams, with those that have since been taken over. */
export const invitedTo = (position: number) =>
  and(eq(entries.entersAt, position), eq(entries.wildCard, false), stillEntered)

/** The waiting list comes first. Refuses where the stage takes no more teams at all. */
export async function seatsLeftToInvite(db: Db, tournament: Tournament, position: number, now: Date): Promise<number> {
  if (tournament.cancelledAt) throw new Refusal('tournament_over')
  if (await isDrawnAt(db, tournament, position)) throw new Refusal('invite_after_draw')
  const stages = await stagesOf(db, tournament.id)
  const stage = foundRow(stages.slice(position - 1), 'stage')
  const taken = await db.$count(
    entries,
    and(eq(entries.tournamentId, tournament.id), invitedTo(position), notLapsed(now)),
  )
  return Math.max(0, (position === 1 ? tournament.slots : stage.invitedSlots) - taken)
}

/** Before the draw nothing refers to an invited team, so it leaves no trace. */
export function removeInvitedTeam(ctx: Context, id: Id<'entry'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId, registeredBy, entersAt, name, hasPass } = await getEntry(tx, id)
    if (registeredBy) throw new Refusal('not_invited')
    const tournament = await lockTournament(tx, tournamentId)
    if (await isDrawnAt(tx, tournament, entersAt)) throw new Refusal('remove_after_draw', { name })
    // It may have won a prize, which refers to it.
    if (tournament.reopenings.length > 0) throw new Refusal('finished_before', { name })
    await tx.delete(entries).where(eq(entries.id, id))
    await logChange(ctx, tx, tournament, msg('Removed {team}', { team: name }))
    await invalidatePasses(ctx, tx, [{ id, hasPass }])
    await offerAndCountFreeSeats(ctx, tx, tournament)
  })
}
