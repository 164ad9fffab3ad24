import type { FastifyRequest } from 'fastify'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { sheetOptions } from '#contract/result-imports.ts'
import { getStage, getTournament, lockStage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { withUploadedSheets } from '#platform/http/sheet-upload.ts'
import { parseOptions } from '#platform/http/upload.ts'
import { inThread } from '#platform/threads.ts'
import type { Id } from '#rules/ids.ts'
import { joined, msg, type Words } from '#rules/messages.ts'
import { describeFault } from '#rules/results.ts'
import { atMost, MOST_PASSED_OVER } from '#rules/sheets/limits.ts'
import { scoreSheet } from '#rules/sheets/score-sheet.ts'
import { NO_MAP } from '#rules/shown-names.ts'
import { reachOf } from '../groups/index.ts'
import { beginLockedScheduleChange, insertMatch, matchesOf } from '../matches/index.ts'
import { changeTable, saveResult } from '../results/index.ts'
import { asPicked } from './find-teams.ts'
import { placeSheet } from './place-sheet.ts'
import type readSheetOrFaults from './read-sheet.thread.ts'
import { recallColumns, rememberColumns } from './remembered-columns.ts'
import { absentees, reviewMatch } from './review-match.ts'

const MOST_SHOWN = 100
const MOST_ADDED = 72

const readSheet = inThread<typeof readSheetOrFaults>('play/result-imports/read-sheet')

function invalidSheet(faults: Words[]): Refusal {
  return new Refusal('invalid_sheet', { faults: joined(atMost(faults, MOST_SHOWN), '\n') })
}

export function readUploadedSheet(ctx: Context, request: FastifyRequest, stageId: Id<'stage'>) {
  return withUploadedSheets(ctx, request, async (upload) => {
    const options = parseOptions(sheetOptions, upload.options)
    const stage = await getStage(ctx.db, stageId)
    const { organizationId } = await getTournament(ctx.db, stage.tournamentId)
    const remembered = await recallColumns(ctx.db, organizationId)
    const read = await readSheet({ files: upload.files, choices: { columns: options.columns, remembered } })
    if (!read.sheet) throw invalidSheet(read.faults.map(describeFault)).withTable(read.table)
    return { sheet: read.sheet, options }
  })
}
type Upload = Awaited<ReturnType<typeof readUploadedSheet>>

export async function previewSheet(
  db: Db,
  userId: Id<'user'>,
  stageId: Id<'stage'>,
  { sheet, options }: Upload,
): Promise<Parsed<'POST /stages/:id/sheet-preview'>> {
  const stage = await getStage(db, stageId)
  const tournament = await getTournament(db, stage.tournamentId)
  const reach = await reachOf(db, stage, userId)
  const { teams, matches, names, faults, fingerprint } = await placeSheet(db, tournament, stage, sheet, options, reach)
  const { rows, differences } = scoreSheet(asPicked(sheet, teams), tournament.scoring)
  const absentFor = absentees(matches)
  return {
    fingerprint,
    differences,
    passedOver: atMost(sheet.passedOver, MOST_PASSED_OVER),
    table: sheet.table,
    faults: faults.slice(0, MOST_SHOWN),
    rows: rows.slice(0, MOST_SHOWN),
    teams: teams
      .filter(({ known, key }) => !known || Object.hasOwn(options.teams, key))
      .map((team) => ({ ...team, entryId: team.entry?.entryId ?? null, absent: absentFor(team.key) })),
    matches: matches.map((match) => ({
      ...match,
      ...reviewMatch(match, names, tournament),
      label: match.given.label,
      file: match.given.file ?? null,
      groupId: match.group.id,
      group: match.group.name,
      matchId: match.target?.id ?? null,
      choices: match.choices.map(({ id, name }) => ({ _id: id, name })),
    })),
  }
}

export function saveSheet(
  ctx: Context,
  postedBy: Id<'user'>,
  stageId: Id<'stage'>,
  { sheet, options }: Upload,
): Promise<Words> {
  return ctx.db.transact(async (tx) => {
    const locked = await lockStage(tx, stageId)
    const { tournament, stage } = locked
    const reach = await reachOf(tx, stage, postedBy)
    const { matches, faults, fingerprint } = await placeSheet(tx, tournament, stage, sheet, options, reach)
    if (faults.length > 0) throw invalidSheet(faults)
    if (options.fingerprint && options.fingerprint !== fingerprint) throw new Refusal('result_conflict')
    const changed = matches.filter(({ effect }) => effect === 'posts' || effect === 'corrects')
    const addedTo = new Set(changed.filter(({ target }) => !target).map(({ group }) => group.id))
    if (addedTo.size > 0) await beginLockedScheduleChange(ctx, tx, locked, [...addedTo])
    for (const [groupId, own] of groupBy(changed, ({ group }) => group.id)) {
      if (own.filter(({ target }) => !target).length > MOST_ADDED)
        throw invalidSheet([msg('A sheet can add at most {most} matches to a group', { most: MOST_ADDED })])
      // Added matches come last in the order of play, as in the sheet, since that order can break a tie.
      const now = ctx.clock().getTime()
      const scheduled = await matchesOf(tx, { groupId })
      const lastStart = scheduled.at(-1)?.startsAt.getTime() ?? 0
      const startsAt = new Date(Math.max(now, lastStart))
      await changeTable(ctx, tx, locked, { groupId, confirm: options.confirm }, async () => {
        for (const { target, rows, pools } of own) {
          const match = target ?? (await insertMatch(tx, locked, groupId, { map: NO_MAP, startsAt, pools }))
          await saveResult(ctx, tx, locked, match, postedBy, {
            rows,
            amends: match.hasResult,
            reason: match.hasResult ? msg('Corrected from a sheet') : undefined,
          })
        }
      })
    }
    if (options.columns && sheet.table) await rememberColumns(ctx, tx, tournament.organizationId, sheet.table)
    return msg('{count, plural, one {# result} other {# results}} saved', { count: changed.length })
  })
}
