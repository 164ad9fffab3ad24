import { and, eq, inArray, isNull, min } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { logChange, membersOf } from '#hosting/organizations/index.ts'
import { invalidatePages, type LockedStage, lockStage } from '#hosting/tournaments/index.ts'
import { type AddressedNews, notifyEach } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg, namesOf, type Words } from '#rules/messages.ts'
import { consolePath } from '#rules/paths.ts'
import { shareLobbies } from '#rules/referees.ts'
import { shownGroupName, shownStageName } from '#rules/shown-names.ts'
import { getGroup, groupReferees } from '../groups/index.ts'
import { matches } from '../matches/index.ts'
import { refereesOf } from './queries.ts'
import {
  describeLeftOut,
  describeOpenStage,
  describeReach,
  describeShare,
  describeSharing,
  newsOfShare,
  subjectOfShare,
} from './sharing-words.ts'

type SharingInput = Parsed<'PUT /stages/:id/referees', 'body'>
type Member = Awaited<ReturnType<typeof membersOf>>[number]

interface Lobby {
  id: Id<'group'>
  name: string
  startsAt?: number
  referees: Id<'user'>[]
}

/** Who referees each group of a stage, and who would. */
interface Plan extends LockedStage {
  members: Member[]
  wasShared: boolean
  before: Lobby[]
  after: Lobby[]
}

const lobbiesOf = (lobbies: Lobby[], userId: Id<'user'>) => lobbies.filter(({ referees }) => referees.includes(userId))
const isShared = (lobbies: Lobby[]) => lobbies.some(({ referees }) => referees.length > 0)

/** `assign` gets the chosen in the order of the staff, so that the order in which they were sent changes nothing. */
async function makePlan(
  tx: Tx,
  stageId: Id<'stage'>,
  userIds: Id<'user'>[],
  assign: (lobbies: Lobby[], chosen: Id<'user'>[]) => Lobby[],
): Promise<Plan> {
  const locked = await lockStage(tx, stageId)
  const members = await membersOf(tx, locked.tournament.organizationId)
  const chosen = members.map(({ userId }) => userId).filter((userId) => userIds.includes(userId))
  if (chosen.length < new Set(userIds).size) throw new Refusal('referee_not_staff').at('userIds')

  const starts = await tx
    .select({ groupId: matches.groupId, startsAt: min(matches.startsAt) })
    .from(matches)
    .where(and(eq(matches.stageId, stageId), isNull(matches.voidedBecause)))
    .groupBy(matches.groupId)
  const startOf = new Map(starts.map(({ groupId, startsAt }) => [groupId, startsAt?.getTime()]))
  const { shared, groups } = await refereesOf(tx, locked.stage)
  const before = groups.map(({ _id: id, name, referees }) => ({
    id,
    name,
    startsAt: startOf.get(id),
    referees: referees.map(({ userId }) => userId),
  }))
  return { ...locked, members, wasShared: shared, before, after: assign(before, chosen) }
}

function planSharing(tx: Tx, stageId: Id<'stage'>, { userIds, keep }: SharingInput): Promise<Plan> {
  return makePlan(tx, stageId, userIds, (lobbies, chosen) => {
    const kept = keep ? lobbies : lobbies.map((lobby) => ({ ...lobby, referees: [] }))
    return shareLobbies(kept, chosen)
  })
}

/** The members whose lobbies the plan changes, each with those that they will have. */
function changedMembers({ members, before, after }: Plan) {
  const idsOf = (lobbies: Lobby[]) => lobbies.map(({ id }) => id).join()
  return members
    .map((member) => ({ ...member, lobbies: lobbiesOf(after, member.userId) }))
    .filter(({ userId, lobbies }) => idsOf(lobbies) !== idsOf(lobbiesOf(before, userId)))
}

const changesNothing = (plan: Plan) => changedMembers(plan).length === 0 && plan.wasShared === isShared(plan.after)

export function previewSharing(ctx: Context, stageId: Id<'stage'>, input: SharingInput): Promise<Words[]> {
  return ctx.db.transact(async (tx) => {
    const plan = await planSharing(tx, stageId, input)
    const { members, after } = plan
    if (!isShared(after)) return [describeOpenStage(plan)]
    const shares = members.map((member) => ({ ...member, lobbies: lobbiesOf(after, member.userId) }))
    const effects = shares
      .filter(({ lobbies }) => lobbies.length > 0)
      .map(({ name, lobbies }) => describeShare(plan, name, lobbies))
    const leftOut = shares.filter(({ role, lobbies }) => role === 'referee' && lobbies.length === 0)
    if (leftOut.length > 0) effects.push(describeLeftOut(plan, namesOf(leftOut)))
    effects.push(
      changesNothing(plan) ? msg('That is how they are shared now, so nothing changes') : describeReach(plan),
    )
    return effects
  })
}

/** Stores the referees of `changed`, and tells each member whose lobbies change. */
async function applyPlan(ctx: Context, tx: Tx, plan: Plan, changed: Lobby[]): Promise<void> {
  const { tournament, stage } = plan
  const keys = { stageId: stage.id, tournamentId: tournament.id, organizationId: tournament.organizationId }
  // The rows of those who left go with the last referee, or the stage would stay closed to all.
  if (!isShared(plan.after)) await tx.delete(groupReferees).where(eq(groupReferees.stageId, stage.id))
  for (const groupIds of inBatches(changed.map(({ id }) => id)))
    await tx.delete(groupReferees).where(inArray(groupReferees.groupId, groupIds))
  const rows = changed.flatMap(({ id, referees }) => referees.map((userId) => ({ ...keys, groupId: id, userId })))
  for (const batch of inBatches(rows)) await tx.insert(groupReferees).values(batch)

  const news = changedMembers(plan)
    .filter(({ userId }) => userId !== ctx.actorId)
    .map(({ userId, lobbies }): AddressedNews => {
      const text = newsOfShare(plan, lobbies)
      const subject = subjectOfShare(plan)
      return { userId, kind: 'staff', subject, text, path: consolePath(tournament.id, 'lobbies') }
    })
  await notifyEach(ctx, tx, news)
  await invalidatePages(ctx, tx, tournament.id, 'referees')
}

export function shareStage(ctx: Context, stageId: Id<'stage'>, input: SharingInput): Promise<Words> {
  return ctx.db.transact(async (tx) => {
    const plan = await planSharing(tx, stageId, input)
    const { tournament, after } = plan
    const referees = new Set(after.flatMap((lobby) => lobby.referees))
    const text = describeSharing(plan, referees.size)
    if (changesNothing(plan)) return text
    await applyPlan(ctx, tx, plan, after)
    await logChange(ctx, tx, tournament, text)
    return text
  })
}

export function setReferees(
  ctx: Context,
  groupId: Id<'group'>,
  userIds: Id<'user'>[],
): Promise<Parsed<'PUT /groups/:id/referees'>> {
  return ctx.db.transact(async (tx) => {
    const { stageId } = await getGroup(tx, groupId)
    const plan = await makePlan(tx, stageId, userIds, (lobbies, referees) =>
      lobbies.map((lobby) => (lobby.id === groupId ? { ...lobby, referees } : lobby)),
    )
    // Again, since the draw may have been undone while this waited for the lock.
    const { name } = await getGroup(tx, groupId)
    const referees = plan.members.filter(({ userId }) => userIds.includes(userId))
    const changed = changedMembers(plan)
    if (changed.length > 0) {
      const own = plan.after.filter(({ id }) => id === groupId)
      await applyPlan(ctx, tx, plan, own)
    }
    // A line for each, since a line can forget only one name when its account is deleted.
    for (const member of changed) {
      const text = userIds.includes(member.userId)
        ? msg('Gave {group} of {stage} to {referee}', {
            group: shownGroupName(name),
            stage: shownStageName(plan.stage.name),
            referee: member.name,
          })
        : msg('Took {group} of {stage} from {referee}', {
            group: shownGroupName(name),
            stage: shownStageName(plan.stage.name),
            referee: member.name,
          })
      await logChange(ctx, tx, plan.tournament, text, member.userId)
    }
    return { _id: groupId, name, referees }
  })
}
