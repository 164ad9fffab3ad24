import { and, eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { lineupsOf } from '#hosting/entries/index.ts'
import { getTournament, isOver, presentBrief, type Stage, stagesOf } from '#hosting/tournaments/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import { forBoth, inPlayOrder, isDecided, isOpen } from '#rules/duels/duel.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { isDrawn } from '#rules/stages.ts'
import {
  duels,
  duelsWhere,
  knownEntryIds,
  playedBy,
  type Report,
  readyTimeOf,
  type StoredDuel,
  undecided,
} from '../brackets/index.ts'
import { getMatch, presentMatch } from '../matches/index.ts'
import { resultOf } from '../results/index.ts'
import { latestMessages } from './chat.ts'
import { HOST_SIDE, vetoOf, whoIsReady } from './get-ready.ts'
import { forfeitingIds, nextOf, presentDuel, shownDuels } from './lists.ts'
import { type Asker, takesPart, viewerOf } from './viewer.ts'

function presentReport(duel: StoredDuel, report: Report | null) {
  if (!report) return null
  const forfeits = forfeitingIds(duel, report)
  return { ...report, forfeits, reportedAt: new Date(report.reportedAt) }
}

/** A duel that is put off before it has begun gives the other side its whole time from the new start. */
function standsAtOf(
  { standsAt, startsAt, beganAt }: StoredDuel & { startsAt: Date | null },
  stage: Stage,
): Date | null {
  if (!standsAt || !startsAt || beganAt) return standsAt
  const fromStart = secondsAfter(startsAt, 60 * stage.reportMinutes)
  return fromStart > standsAt ? fromStart : standsAt
}

async function nextDuelIdsOf(db: Db, duel: StoredDuel) {
  const ofItsSides = and(eq(duels.stageId, duel.stageId), playedBy(knownEntryIds(duel)), undecided)
  const ahead = isDecided(duel) ? inPlayOrder(await duelsWhere(db, ofItsSides)) : []
  return forBoth((side) => {
    const entryId = duel.entryIds[side]
    const own = ahead.filter(({ entryIds }) => entryId && entryIds.includes(entryId))
    return nextOf(own)?.id ?? null
  })
}

export async function presentPage(ctx: Context, id: Id<'duel'>, asker: Asker): Promise<Parsed<'GET /duels/:id'>> {
  const { db } = ctx
  const now = ctx.clock()
  const row = foundRow(await shownDuels(db, eq(duels.id, id)), 'duel')
  const tournament = await getTournament(db, row.tournamentId)
  const stages = await stagesOf(db, row.tournamentId)
  const stage = foundRow(
    stages.filter((each) => each.id === row.stageId),
    'stage',
  )
  const duel = presentDuel(row, stage)
  const viewer = await viewerOf(ctx, db, duel, asker)
  const isInside = takesPart(viewer)

  const places = await lineupsOf(db, knownEntryIds(duel))
  const match = duel.matchId ? await getMatch(db, duel.matchId) : undefined
  const posted = match?.hasResult ? await resultOf(db, match.id) : undefined
  const messages = isInside ? await latestMessages(db, id) : []
  // A delay of the stage moves a room's release, and must not hide the code of a duel that is being played.
  const seesBeforeRelease = viewer.isStaff || duel.beganAt !== null
  const shownMatch = match && presentMatch(ctx, match, tournament, seesBeforeRelease ? 'staff' : 'entrant')
  const room =
    isInside && shownMatch?.roomId ? { roomId: shownMatch.roomId, password: shownMatch.password ?? '' } : null
  const startsAt = isOpen(duel) ? duel.startsAt : null
  const readyFrom = startsAt && readyTimeOf(tournament, startsAt)

  function authorOf({ side, userId }: (typeof messages)[number]): Words {
    if (side === null) return msg('Referee')
    const place = places.find((each) => userId && each.userId === userId)
    return place?.inGameName ?? duel.sides[side].name ?? ''
  }

  return {
    ...duel,
    tournament: presentBrief(tournament, now),
    stage: stage.name,
    format: stage.format,
    draws: stage.draws,
    isClosed: isOver(tournament) || isDrawn(stages[stage.position]),
    players: forBoth((side) =>
      places
        .filter(({ entryId }) => entryId === duel.entryIds[side])
        .map(({ inGameName, gameUid }) => ({ inGameName, gameUid: isInside ? gameUid : null })),
    ),
    viewer,
    ready: whoIsReady(duel, readyFrom),
    readyFrom,
    lateAt: startsAt && secondsAfter(startsAt, 60 * stage.readyMinutes),
    veto: vetoOf({ tournament, stage }, duel, now) ?? null,
    hostSide: HOST_SIDE,
    hasRoom: shownMatch?.hasRoom ?? false,
    room,
    reports: forBoth((side) => (isInside ? presentReport(duel, duel.reports[side]) : null)),
    standsAt: standsAtOf(duel, stage),
    revision: match?.revision ?? 0,
    reason: posted?.reason ?? null,
    screenshotUrls: posted?.evidenceUrls ?? [],
    disputesCloseAt: posted?.disputesCloseAt ?? null,
    messages: messages.map((message) => ({ ...message, author: authorOf(message) })),
    nextDuelIds: await nextDuelIdsOf(db, duel),
  }
}
