import { createHash } from 'node:crypto'
import type { z } from 'zod'
import type { Parsed } from '#contract/calls.ts'
import type { sheetOptions } from '#contract/result-imports.ts'
import type { Stage, Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { foldName } from '#rules/names.ts'
import { describeFault, findResultFaults } from '#rules/results.ts'
import { titleOf } from '#rules/sheets/match-title.ts'
import type { Sheet, SheetMatch } from '#rules/sheets/read-sheet.ts'
import { shownGroupName } from '#rules/shown-names.ts'
import { listGroups, type Reach, requireReach } from '../groups/index.ts'
import { lobbyFormatOf, matchesOf, readMatchSlots } from '../matches/index.ts'
import { playedMatches, postedPlayers, revisionsOf } from '../results/index.ts'
import { countSharedRows, guessMatch, type KnownMatch } from './choose-match.ts'
import { findTeams } from './find-teams.ts'
import { readLineupsByUid } from './lineups-by-uid.ts'
import { slotsForSheet } from './sheet-slots.ts'

type Effect = Parsed<'POST /stages/:id/sheet-preview'>['matches'][number]['effect']
export type SheetOptions = z.output<typeof sheetOptions>

const killsKey = (players: { name: string; kills: number }[]) =>
  players
    .map(({ name, kills }) => `${foldName(name)} ${kills}`)
    .sort()
    .join()

async function knownMatches(db: Db, scope: { stageId: Id<'stage'>; groupId?: Id<'group'> }) {
  const played = await playedMatches(db, scope)
  const posted = new Map(played.map(({ matchId, finishes }) => [matchId, finishes]))
  const known: KnownMatch[] = []
  const scheduled = await matchesOf(db, { stageId: scope.stageId })
  for (const match of scheduled) {
    const revisions = match.voidedBecause ? await revisionsOf(db, match) : []
    const lastBeforeVoid = revisions.find(({ rows }) => rows.length > 0)
    known.push({ ...match, rows: posted.get(match.id) ?? lastBeforeVoid?.rows ?? [] })
  }
  return groupBy(known, ({ groupId }) => groupId)
}

/**
 * Says which match each of a sheet's is for, and what stands in the way. It writes nothing, and knows only the teams
 * within `reach`.
 */
export async function placeSheet(
  db: Db,
  tournament: Tournament,
  stage: Stage,
  sheet: Sheet,
  options: SheetOptions,
  reach: Reach,
) {
  if (options.groupId) await requireReach(db, reach, [options.groupId])
  const scope = { tournamentId: stage.tournamentId, stageId: stage.id, groupId: options.groupId }
  const slots = await slotsForSheet(db, scope, reach.groups)
  const lineups = await readLineupsByUid(db, sheet, slots)
  const teams = findTeams(sheet, slots, options.teams, lineups)
  const leftOut = new Set(teams.filter((team) => team.leftOut).map(({ key }) => key))
  const slotsByGroup = groupBy(slots, ({ groupId }) => groupId)
  const entryByKey = new Map(teams.map(({ key, entry }) => [key, entry]))
  const groupList = await listGroups(db, scope)
  const groups = new Map(groupList.map((group) => [group.id, group]))
  const scheduled = await knownMatches(db, scope)
  const posted = await postedPlayers(db, stage.id)
  const postedKills = new Map(posted.map(({ matchId, entryId, players }) => [matchId + entryId, killsKey(players)]))
  const reached = await listGroups(db, scope, reach.groups)
  function describeStranger(team: string): Words {
    if (reached.length < groupList.length) return msg('{team} is not a team of your lobbies', { team })
    return options.groupId
      ? msg('{team} is not a team of this group', { team })
      : msg('{team} is not a team of this stage', { team })
  }

  const faults = teams.filter(({ entry, leftOut }) => !entry && !leftOut).map(({ name }) => describeStranger(name))
  const claimed = new Set<KnownMatch>()
  const wanted = new Set(Object.values(options.matches))

  const format = lobbyFormatOf(stage)
  const pairings = format.pairings(stage, tournament.lobbySize)
  const groupsInSheet = new Set(teams.flatMap(({ entry }) => entry?.groupId ?? []))
  const candidates = [...groupsInSheet].flatMap((groupId) => scheduled.get(groupId) ?? [])
  const candidateIds = candidates.map(({ id }) => id)
  const slotIn = await readMatchSlots(db, candidateIds)

  const labelsByGroup = new Map<Id<'group'>, string[]>()
  /** Files are numbered through the whole upload, but each group numbers its own matches. */
  function labelWithin(groupId: Id<'group'>, { label, ownLabel }: SheetMatch): string {
    if (!ownLabel) return label
    const earlier = labelsByGroup.get(groupId) ?? []
    labelsByGroup.set(groupId, [...earlier, ownLabel])
    return earlier.includes(ownLabel) ? `Match ${earlier.length + 1}` : ownLabel
  }

  function placeMatch(given: SheetMatch, index: number) {
    const label = titleOf(given)
    const rows = given.finishes.flatMap((finish) => {
      const entry = entryByKey.get(finish.team)
      return entry ? { ...entry, ...finish, ...lineups.namePlayers(entry.entryId, finish) } : []
    })
    const group = groups.get(rows[0]?.groupId ?? '')
    if (!group) return []
    const strangers = rows
      .filter(({ groupId }) => groupId !== group.id)
      .map(({ row, name }) => ({
        row,
        message: msg('{team} is not in {group}, where {otherTeam} plays', {
          team: name,
          group: shownGroupName(group.name),
          otherTeam: rows[0]?.name ?? '',
        }),
      }))
    const rowFaults = [...strangers, ...findResultFaults(rows, tournament.lobbySize)]
    for (const fault of rowFaults) faults.push(msg('{match}. {remark}', { match: label, remark: describeFault(fault) }))
    const pools = pairings.find(
      (pairing) => format.participants(rows, pairing, tournament.firstSlot).length === rows.length,
    )
    if (pools === undefined)
      faults.push(
        msg('{match}, from row {row}, has teams of more pools than play in one match', {
          match: label,
          row: rows[0]?.row ?? 0,
        }),
      )
    const ofGroup = rows.filter(({ groupId }) => groupId === group.id)
    const playedByAll = (match: KnownMatch) => ofGroup.every(({ entryId }) => slotIn(match.id, entryId))
    const fitting = (scheduled.get(group.id) ?? []).filter(playedByAll)
    const asked = options.matches[index]
    const labelInGroup = labelWithin(group.id, given)
    const choices = fitting.filter((match) => !match.voidedBecause)
    const unclaimed = fitting.filter((match) => !claimed.has(match) && !wanted.has(match.id))
    const { target, skipped, doubt } = asked
      ? {
          target: choices.find((match) => match.id === asked && !claimed.has(match)),
          skipped: asked === 'skip',
          doubt: undefined,
        }
      : guessMatch(labelInGroup, rows, unclaimed)
    if (asked && asked !== 'new' && !skipped && !target)
      faults.push(msg('{match} is put on a match that is taken, or that its teams do not play', { match: label }))
    const leaver = rows.find(({ leftAt }) => leftAt)
    if (leaver && !target && !skipped)
      faults.push(
        msg('{match} names {team}, which has left. Put it on a match that began before then, or skip it', {
          match: label,
          team: leaver.name,
        }),
      )
    if (target) claimed.add(target)
    const earlier = target?.hasResult ? target.rows : undefined
    const samePlayers = rows.every(
      ({ entryId, players }) => !players || killsKey(players) === postedKills.get(target?.id + entryId),
    )
    const unchanged = earlier?.length === rows.length && countSharedRows(rows, earlier) === rows.length && samePlayers
    let effect: Effect = 'posts'
    if (skipped) effect = 'skipped'
    else if (unchanged) effect = 'unchanged'
    else if (earlier) effect = 'corrects'
    const inGroup = slotsByGroup.get(group.id) ?? []
    const present = inGroup.filter(({ leftAt }) => !leftAt)
    const inPools = new Set(
      format.participants(present, pools ?? null, tournament.firstSlot).map(({ entryId }) => entryId),
    )
    const lobby = inGroup.filter(({ entryId }) => (target ? slotIn(target.id, entryId) : inPools.has(entryId)))
    const fillers = given.finishes.filter(({ team }) => leftOut.has(team)).length
    return { index, given, group, rows, lobby, fillers, target, pools, choices, effect, doubt: doubt ?? null }
  }

  const matches = sheet.matches.flatMap(placeMatch)
  const seen = matches.map(({ target, rows }) => [target?.id, target?.revision, rows.map(({ entryId }) => entryId)])
  const names = new Map(teams.map(({ key, name, entry }) => [key, entry?.name ?? name]))
  return {
    teams,
    matches,
    names,
    faults,
    fingerprint: createHash('sha256').update(JSON.stringify(seen)).digest('base64url'),
  }
}

export type PlacedMatch = Awaited<ReturnType<typeof placeSheet>>['matches'][number]
