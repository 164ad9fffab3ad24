import type { FastifyRequest } from 'fastify'
import type { Parsed } from '#contract/calls.ts'
import { teamSheetOptions } from '#contract/entry-imports.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { withUploadedSheet } from '#platform/http/sheet-upload.ts'
import { parseOptions } from '#platform/http/upload.ts'
import { inThread } from '#platform/threads.ts'
import type { Id } from '#rules/ids.ts'
import { joined, msg, type Words } from '#rules/messages.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { describeFault } from '#rules/results.ts'
import { isScrim, slotsForWishes } from '#rules/scrims.ts'
import { FILLED_PARTS } from '#rules/team-sheets/column-kinds.ts'
import { type PlannedTeam, planImport } from '#rules/team-sheets/plan-import.ts'
import { bansOfInvited, type Entry, fillInvitedTeams, inviteTeams, seatsLeftToInvite } from '../entries/index.ts'
import { getTournament, lockTournament, type Tournament } from '../tournaments/index.ts'
import type readTeamsOrFaults from './read-teams.thread.ts'
import { savedTeamsOf } from './saved-teams.ts'

const readTeams = inThread<typeof readTeamsOrFaults>('hosting/entry-imports/read-teams')

const SLOTS_ARE_DRAWN = msg(
  "The sheet's slot numbers are not kept, since the draw gives the slots. The teams come in its order.",
)

const invalidSheet = (faults: Words[]) => new Refusal('invalid_sheet', { faults: joined(faults, '\n') })
const isNew = ({ outcome }: PlannedTeam) => outcome === 'new'

export function readUploadedTeams(ctx: Context, tournamentId: Id<'tournament'>, request: FastifyRequest) {
  return withUploadedSheet(ctx, request, async (upload) => {
    const options = parseOptions(teamSheetOptions, upload.options)
    const { game, mode, teamSize, substitutes, firstSlot, questions } = await getTournament(ctx.db, tournamentId)
    const tournament = { game, mode, teamSize, substitutes, firstSlot, questions }
    const sheet = await readTeams({ path: upload.path, tournament, options })
    if (Array.isArray(sheet)) throw invalidSheet(sheet.map(describeFault))
    return { sheet, options }
  })
}
type Upload = Awaited<ReturnType<typeof readUploadedTeams>>

async function plan(db: Db, tournament: Tournament, { sheet, options }: Upload, now: Date): Promise<PlannedTeam[]> {
  const saved = await savedTeamsOf(db, tournament.id, now)
  const teams = planImport(sheet.teams, saved, options.bringBack, idKindOf(tournament.game).noun)
  const bansOf = await bansOfInvited(db, tournament, now)
  for (const team of teams.filter((team) => isNew(team) || team.outcome === 'bad' || team.fill?.players)) {
    team.faults.push(...bansOf(team).map(({ refusal }) => refusal.words))
    if (team.faults.length === 0) continue
    team.outcome = 'bad'
    team.fill = undefined
  }
  if (isScrim(tournament)) {
    const takenSlots = saved.filter(({ exit }) => !exit).map(({ slot }) => slot)
    noteMovedSlots(teams.filter(isNew), takenSlots, tournament)
  }
  return teams
}

function noteMovedSlots(teams: PlannedTeam[], takenSlots: (number | null)[], tournament: Tournament): void {
  const wishes = teams.map(({ slot }) => slot)
  const given = slotsForWishes(wishes, takenSlots, tournament)
  for (const [index, { slot, notes }] of teams.entries()) {
    const other = given[index]
    if (slot === undefined || other === undefined || slot === other) continue
    notes.push(msg('Slot {slot} is not free, so it gets slot {other}', { slot, other }))
  }
}

export async function previewTeams(
  { db, clock }: Context,
  tournamentId: Id<'tournament'>,
  upload: Upload,
): Promise<Parsed<'POST /tournaments/:id/entries-sheet-preview'>> {
  const tournament = await getTournament(db, tournamentId)
  const slotsLeft = await seatsLeftToInvite(db, tournament, upload.options.entersAt, clock())
  const teams = await plan(db, tournament, upload, clock())
  const keepsSlots = isScrim(tournament)
  const dropsSlots = !keepsSlots && teams.some((team) => isNew(team) && team.slot !== undefined)
  const shown = teams.map((team) => ({
    ...team,
    phone: team.phone ?? null,
    email: team.email ?? null,
    slot: keepsSlots && team.outcome !== 'entered' ? (team.slot ?? null) : null,
    players: team.players.map((player, place) => ({ ...player, substitute: place >= tournament.teamSize })),
    fills: FILLED_PARTS.filter((part) => team.fill?.[part]),
    canBringBack: team.canBringBack ?? false,
  }))
  return { ...upload.sheet, game: tournament.game, notes: dropsSlots ? [SLOTS_ARE_DRAWN] : [], teams: shown, slotsLeft }
}

export function saveTeams(ctx: Context, tournamentId: Id<'tournament'>, upload: Upload): Promise<Entry[]> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, tournamentId)
    const teams = await plan(tx, tournament, upload, ctx.clock())
    const badRows = teams.flatMap(({ row, name, faults }) =>
      faults.map((fault) =>
        name
          ? msg('Row {row}, {team}: {fault}', { row, team: name, fault })
          : msg('Row {row}: {fault}', { row, fault }),
      ),
    )
    const faults = [...upload.sheet.faults, ...upload.sheet.doubts, ...badRows]
    if (faults.length > 0) throw invalidSheet(faults)
    const fillings = new Map(teams.flatMap(({ fill }) => (fill ? [[fill.entryId, fill] as const] : [])))
    if (fillings.size > 0) {
      // For its refusals, which the preview gives too.
      await seatsLeftToInvite(tx, tournament, upload.options.entersAt, ctx.clock())
      await fillInvitedTeams(ctx, tx, tournament, fillings)
    }
    const added = teams.filter(isNew)
    return added.length > 0 ? inviteTeams({ ...ctx, db: tx }, tournamentId, added, upload.options.entersAt) : []
  })
}
