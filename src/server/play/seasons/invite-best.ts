import { inArray } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { saveLinks } from '#hosting/competitors/index.ts'
import {
  entries,
  entriesWhere,
  type InvitedTeam,
  inviteTeams,
  passLinkOf,
  stillEntered,
} from '#hosting/entries/index.ts'
import { getTournament, lockRunningTournament, type Tournament } from '#hosting/tournaments/index.ts'
import { notifyEach } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { type Competitors, entryCompetitor } from '#rules/competitors.ts'
import type { Id } from '#rules/ids.ts'
import { msg, namesOf, type Words } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { passPath } from '#rules/paths.ts'
import { requireOfSeason } from './choose-events.ts'
import { type Invitee, readInvitees } from './invitees.ts'
import { presentRow } from './present-table.ts'
import { getSeason } from './queries.ts'
import { readSeasonTable, type SeasonTable, type TeamRow } from './season-table.ts'
import { rowsOfEntries } from './seeding.ts'

type Asked = Parsed<'POST /seasons/:id/invitations', 'body'>
type Outcome = Parsed<'POST /seasons/:id/invitations'>

function bestOf({ rows, season }: SeasonTable, count: number): TeamRow[] {
  if (rows.length === 0) throw new Refusal('season_empty', { season: season.name })
  const firstOut = rows[count]
  if (firstOut && firstOut.rank === rows[count - 1]?.rank) {
    const level = rows.filter(({ rank }) => rank === firstOut.rank)
    if (firstOut.rank === 1)
      throw new Refusal('season_tie_at_the_top', { names: namesOf(level), more: level.length }).at('count')
    const counts = { fewer: firstOut.rank - 1, more: firstOut.rank - 1 + level.length }
    throw new Refusal('season_tie_on_the_cut', { names: namesOf(level), ...counts }).at('count')
  }
  return rows.slice(0, count)
}

/** Teams may share a name, and the later one then plays as "Name (2)". */
async function asInvitedTeams(tx: Tx, tournament: Tournament, invitees: Invitee[]): Promise<InvitedTeam[]> {
  const entered = await entriesWhere(tx, tournament.id, stillEntered)
  const taken = new Set(entered.map(({ nameKey }) => nameKey))
  return invitees.map(({ row, teamId, contact }) => {
    let name = row.name
    for (let number = 2; taken.has(plainName(name)); number++) name = `${row.name} (${number})`
    taken.add(plainName(name))
    const reservedFor = tournament.mode === 'solo' ? null : teamId
    return { name, ...contact, formerly: { reservedFor, logoUrl: presentRow(row).logoUrl } }
  })
}

async function addAndTell(
  ctx: Context,
  tx: Tx,
  table: SeasonTable,
  final: Tournament,
  invitees: Invitee[],
  at: number,
) {
  const teams = await asInvitedTeams(tx, final, invitees)
  const added = await inviteTeams({ ...ctx, db: tx }, final.id, teams, at)
  // A name alone may not say which row it is: two teams can share one.
  const links = added.flatMap((entry, index) => {
    const competitor = invitees[index]?.row.competitor
    return competitor && !entry.reservedFor ? [[entryCompetitor(entry.id), competitor] as const] : []
  })
  await saveLinks(tx, final.organizationId, new Map(links))
  const news = added.flatMap((entry, index) => {
    const { captainId, row } = invitees[index] ?? {}
    if (!captainId || !row) return []
    return {
      userId: captainId,
      kind: 'qualified' as const,
      subject: msg('{team} is invited to {final}', { team: row.name, final: final.name }),
      text: msg('{team} is #{rank} in {season}, and is invited to {final}. Open its pass to take the slot', {
        team: row.name,
        rank: row.rank,
        season: table.season.name,
        final: final.name,
      }),
      path: passPath(passLinkOf(ctx, entry).token),
    }
  })
  await notifyEach(ctx, tx, news)
}

interface Outlook {
  /** As they are with the final's entries among them. */
  competitors: Competitors
  entered: TeamRow[]
  /** Those of `entered` that are on the waiting list, or have yet to pay. */
  unseated: TeamRow[]
  invitees: Invitee[]
}

function describeInvitation({ competitors, entered, unseated, invitees }: Outlook): Words[] {
  const rowsWhere = (isSo: (invitee: Invitee) => unknown) => invitees.filter(isSo).map(({ row }) => row)
  const told = rowsWhere(({ isBanned, captainId }) => !isBanned && captainId)
  const untold = rowsWhere(({ isBanned, captainId }) => !isBanned && !captainId)
  const banned = rowsWhere(({ isBanned }) => isBanned)
  const joined = [...told, ...entered].filter(({ latest }) =>
    competitors.joinedByName.has(competitors.of(latest.entry)),
  )
  const sentences = [
    told.length > 0 && msg('The site sends a pass to {names}', { names: namesOf(told) }),
    untold.length > 0 &&
      msg('No account is known for {names}, so sending the pass is up to you', { names: namesOf(untold) }),
    entered.length > 0 && msg('Nothing changes for {names}, who had entered already', { names: namesOf(entered) }),
    unseated.length > 0 &&
      msg('No slot is confirmed for {names}, who must still wait for one or pay', {
        names: namesOf(unseated, unseated.length),
      }),
    banned.length > 0 && msg('A ban keeps {names} out', { names: namesOf(banned) }),
    joined.length > 0 &&
      msg(
        'Some of the points of {names} were won under that name without an account. Check that it was the same team',
        { names: namesOf(joined, joined.length) },
      ),
  ]
  return sentences.filter((sentence) => sentence !== false)
}

/** Those of the best `count` that are not in the tournament yet, so that sending it again invites nobody twice. */
export function inviteBest(ctx: Context, seasonId: Id<'season'>, asked: Asked): Promise<Outcome> {
  return ctx.db.transact(async (tx) => {
    const season = await getSeason(tx, seasonId)
    requireOfSeason(season, await getTournament(tx, asked.tournamentId))
    const final = await lockRunningTournament(tx, asked.tournamentId)
    const table = await readSeasonTable(tx, season)
    const best = bestOf(table, asked.count)
    const { rowByEntry, competitors } = await rowsOfEntries(tx, table, final)
    const inFinal = new Set(rowByEntry.values())
    const entered = best.filter((row) => inFinal.has(row))
    const waiting = await entriesWhere(tx, final.id, inArray(entries.status, ['waitlisted', 'held']))
    const waitingRows = new Set(waiting.map(({ id }) => rowByEntry.get(id)))
    const unseated = entered.filter((row) => waitingRows.has(row))
    const missing = best.filter((row) => !inFinal.has(row))
    const invitees = await readInvitees(tx, final, missing, ctx.clock())
    const allowed = invitees.filter(({ isBanned }) => !isBanned)
    if (allowed.length > 0) await addAndTell(ctx, tx, table, final, allowed, asked.entersAt)

    const going = new Set([...entered, ...allowed.map(({ row }) => row)])
    return {
      teams: best.filter((row) => going.has(row)).map((row) => ({ ...presentRow(row), entered: inFinal.has(row) })),
      effects: describeInvitation({ competitors, entered, unseated, invitees }),
    }
  })
}
