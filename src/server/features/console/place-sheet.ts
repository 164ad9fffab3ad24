import { createHash } from 'node:crypto'
import type { z } from 'zod'
import type { sheetOptions } from '#contract/console.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { foldName } from '#rules/names.ts'
import { matchNumber } from '#rules/pasted-rooms.ts'
import { describeFault, findResultFaults } from '#rules/results.ts'
import { lobbyOf } from '#rules/rotation.ts'
import { matchTeams } from '#rules/sheets/match-teams.ts'
import type { Sheet, SheetMatch } from '#rules/sheets/read-sheet.ts'
import type { Finish } from '#rules/standings.ts'
import { listGroups, type Slot, slotList } from '../groups/index.ts'
import { type Match, matchesOf } from '../matches/index.ts'
import { playedMatches, postedPlayers } from '../results/index.ts'
import type { Stage, Tournament } from '../tournaments/index.ts'

export type SheetOptions = z.output<typeof sheetOptions>

/** Finds the sheet's teams among the entries. A slot's number tells a team only within one group without pools. */
function findTeams({ teams }: Sheet, slots: Slot[], picked: SheetOptions['teams']) {
  const byId = new Map(slots.map((slot) => [slot.entryId, slot]))
  const pickFor = (key: string) => (Object.hasOwn(picked, key) ? byId.get(picked[key] ?? '') : undefined)
  const bySlot = slots.every(({ groupId, pool }) => groupId === slots[0]?.groupId && !pool)
  const found = matchTeams(
    teams,
    slots.map(({ entryId, name, slot }) => ({ entryId, name, slot: bySlot ? slot : undefined })),
  )
  return teams.map((team, index) => {
    const { entryId = '', suggestions = [] } = found[index] ?? {}
    return {
      ...team,
      known: byId.has(entryId),
      seat: pickFor(team.key) ?? byId.get(entryId),
      suggestions: suggestions.flatMap((id) => byId.get(id) ?? []),
    }
  })
}

const shared = (rows: Finish[], posted: Finish[] = []) =>
  rows.filter((row) =>
    posted.some(
      ({ entryId, placement, kills }) => entryId === row.entryId && placement === row.placement && kills === row.kills,
    ),
  ).length

const killsBy = (players: { name: string; kills: number }[]) =>
  players
    .map(({ name, kills }) => `${foldName(name)} ${kills}`)
    .sort()
    .join()

/** Says which match each of a sheet's is for, and what stands in the way. It writes nothing. */
export async function placeSheet(db: Db, { lobbySize }: Tournament, stage: Stage, sheet: Sheet, options: SheetOptions) {
  const scope = { tournamentId: stage.tournamentId, stageId: stage.id, groupId: options.groupId }
  const slots = await slotList(db, scope)
  const teams = findTeams(sheet, slots, options.teams)
  const seats = new Map(teams.map(({ key, seat }) => [key, seat]))
  const groups = new Map((await listGroups(db, scope)).map((group) => [group.id, group]))
  const scheduled = groupBy(
    (await matchesOf(db, { stageId: stage.id })).filter((match) => !match.voidedBecause),
    ({ groupId }) => groupId,
  )
  const posted = new Map((await playedMatches(db, scope)).map(({ matchId, finishes }) => [matchId, finishes]))
  const postedKills = new Map(
    (await postedPlayers(db, stage.id)).map(({ matchId, entryId, players }) => [matchId + entryId, killsBy(players)]),
  )
  const faults = teams
    .filter(({ seat }) => !seat)
    .map(({ name }) => `${name} is not a team of this ${options.groupId ? 'group' : 'stage'}`)
  const [claimed, wanted] = [new Set<Match>(), new Set(Object.values(options.matches))]

  function place({ label, finishes }: SheetMatch, index: number) {
    const rows = finishes.flatMap((finish) => {
      const seat = seats.get(finish.team)
      return seat ? { ...seat, ...finish } : []
    })
    const group = groups.get(rows[0]?.groupId ?? '')
    if (!group) return []
    const strangers = rows
      .filter(({ groupId }) => groupId !== group.id)
      .map(({ row, name }) => ({ row, message: `${name} is not in ${group.name}, where ${rows[0]?.name} plays` }))
    faults.push(
      ...[...strangers, ...findResultFaults(rows, lobbySize)].map((fault) => `${label}. ${describeFault(fault)}`),
    )
    const choices = (scheduled.get(group.id) ?? []).filter(({ pools }) => lobbyOf(rows, pools).length === rows.length)
    const asked = options.matches[index]
    const open = choices.filter((match) => !claimed.has(match) && (asked ? match.id === asked : !wanted.has(match.id)))
    const unplayed = open.filter(({ hasResult }) => !hasResult)
    // Tomorrow's sheet has a "Match 1" too, so a result is corrected only by one that is mostly the same.
    const target = asked
      ? open[0]
      : (open.find(({ id }) => shared(rows, posted.get(id)) * 2 > rows.length) ??
        unplayed.find(({ name }) => matchNumber(name) === (matchNumber(label) ?? -1)) ??
        unplayed[0])
    if (asked && asked !== 'new' && !target)
      faults.push(`${label} is put on a match that is taken, or that its teams do not play`)
    if (target) claimed.add(target)
    const earlier = target && posted.get(target.id)
    const samePlayers = rows.every(
      ({ entryId, players }) => !players || killsBy(players) === postedKills.get(target?.id + entryId),
    )
    const unchanged = earlier?.length === rows.length && shared(rows, earlier) === rows.length && samePlayers
    const effect = unchanged ? ('unchanged' as const) : earlier ? ('corrects' as const) : ('posts' as const)
    return { index, label, group, rows, target, choices, effect }
  }

  const matches = sheet.matches.flatMap(place)
  const seen = matches.map(({ target, rows }) => [target?.id, target?.revision, rows.map(({ entryId }) => entryId)])
  return { teams, matches, faults, fingerprint: createHash('sha256').update(JSON.stringify(seen)).digest('base64url') }
}
