import { and, eq } from 'drizzle-orm'
import { lineupsOf } from '#hosting/entries/index.ts'
import { getStage, getTournament, stageReferees } from '#hosting/tournaments/index.ts'
import { signedInOrKey } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { groupBy } from '#platform/db/rows.ts'
import { anyone } from '#platform/http/access.ts'
import { type Route, Sent, SHARED } from '#platform/http/router.ts'
import { readerOf } from '#platform/languages.ts'
import { getGroup, reachOf, requireReach } from '../groups/index.ts'
import { matchReferees } from './access.ts'
import { calendarOf } from './calendar.ts'
import { participantsOf } from './participants.ts'
import { placeRooms } from './paste-rooms.ts'
import { getMatch, listMatches, matchesNeeding, matchesOf } from './queries.ts'
import { presentMatch, presentToStaff, roomsFor, setRoom, setRooms } from './rooms.ts'
import { matches } from './tables.ts'

export function matchRoutes(route: Route, ctx: Context): void {
  const { db } = ctx

  route('PUT /matches/:id/room', matchReferees, async ({ acting, params, body }) => {
    const match = await setRoom(acting, params.id, body)
    return presentToStaff(ctx, match)
  })

  route('POST /stages/:id/rooms-preview', stageReferees, async ({ caller, params, body }) => {
    const stage = await getStage(db, params.id)
    return placeRooms(ctx, stage, body.text, await reachOf(db, stage, caller.userId))
  })
  route('PUT /stages/:id/rooms', stageReferees, async ({ acting, caller, params, body }) => ({
    message: await setRooms(acting, caller.userId, params.id, body),
  }))

  route('GET /stages/:id/matches', stageReferees, async ({ caller, params, query }) => {
    const { groupId, needs } = query
    const stage = await getStage(db, params.id)
    const tournament = await getTournament(db, stage.tournamentId)
    const reach = await reachOf(db, stage, caller.userId)
    if (groupId) await requireReach(db, reach, [groupId])
    const which = and(
      eq(matches.stageId, params.id),
      reach.covers(matches.groupId),
      groupId ? eq(matches.groupId, groupId) : undefined,
      needs && matchesNeeding(tournament, ctx.clock())[needs],
    )
    const { rows, ...page } = await listMatches(db, which, query)
    return {
      ...page,
      matches: rows.map((match) => ({ ...presentMatch(ctx, match, tournament, 'staff'), group: match.group })),
    }
  })

  route('GET /matches/:id', matchReferees, async ({ params }) => {
    const match = await getMatch(db, params.id)
    const playing = await participantsOf(db, match.id)
    const entryIds = playing.map(({ entryId }) => entryId)
    const players = groupBy(await lineupsOf(db, entryIds), ({ entryId }) => entryId)
    const lobby = playing.map((participant) => ({
      ...participant,
      disqualified: participant.status === 'disqualified',
      withdrawn: participant.status === 'withdrawn',
      players: players.get(participant.entryId)?.map(({ inGameName }) => inGameName) ?? [],
    }))
    const presented = await presentToStaff(ctx, match)
    const group = await getGroup(db, match.groupId)
    return { ...presented, group: group.name, lobby }
  })

  route('GET /groups/:id/calendar.ics', anyone, async ({ params, query, request, reply }) => {
    const { name, text } = await calendarOf(ctx, readerOf(request), params.id, query.entryId)
    return new Sent(
      reply
        .type('text/calendar; charset=utf-8')
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(text),
    )
  })
  route(
    'GET /groups/:id/matches',
    anyone,
    async ({ params }) => {
      const group = await getGroup(db, params.id)
      const tournament = await getTournament(db, group.tournamentId)
      const scheduled = await matchesOf(db, { groupId: params.id })
      return scheduled.map((match) => presentMatch(ctx, match, tournament, 'public'))
    },
    SHARED,
  )

  route(
    'GET /admin/getT_Idp',
    { ...signedInOrKey, name: "the tournament's staff and the group's line-ups" },
    ({ caller, query }) => roomsFor(ctx, caller.userId, query.tournamentId, query.groupId),
  )
}
