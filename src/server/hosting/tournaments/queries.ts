import { and, desc, eq, getTableColumns, gt, ilike, inArray, isNotNull, isNull, or, type SQL, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { ID } from '#contract/fields.ts'
import type { Db } from '#platform/db/db.ts'
import { prepared } from '#platform/db/prepared.ts'
import { escapeLike, foundRow, pageOf } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import type { Sponsor } from '#rules/sponsors.ts'
import type { Status } from '#rules/status.ts'
import { organizations } from '../organizations/index.ts'
import { stages, tournaments } from './tables.ts'

export type Tournament = typeof tournaments.$inferSelect
export type Stage = typeof stages.$inferSelect
export type HostedTournament = Tournament & {
  organizationName: string
  organizationSlug: string
  organizationSponsors: Sponsor[]
}

const LISTING_ORDER: Status[] = ['draft', 'registration', 'live', 'closed', 'upcoming', 'completed', 'cancelled']

export const unfinished = and(isNull(tournaments.completedAt), isNull(tournaments.cancelledAt))

/** What a stranger may come across. An unlisted tournament is reached by its link alone. */
export const publiclyListed = and(isNotNull(tournaments.publishedAt), eq(tournaments.unlisted, false))

export function ofKind(kind: 'tournament' | 'scrim'): SQL {
  return kind === 'scrim' ? isNotNull(tournaments.seriesId) : isNull(tournaments.seriesId)
}

export const hostedColumns = {
  ...getTableColumns(tournaments),
  organizationName: organizations.name,
  organizationSlug: organizations.slug,
  organizationSponsors: organizations.sponsors,
}

export const withHost = (db: Db) =>
  db.select(hostedColumns).from(tournaments).innerJoin(organizations, eq(organizations.id, tournaments.organizationId))

const readById = prepared('tournament', (db) => withHost(db).where(eq(tournaments.id, sql.placeholder('id'))))
const readBySlug = prepared('tournament by slug', (db) =>
  withHost(db).where(eq(tournaments.slug, sql.placeholder('slug'))),
)

export async function getTournament(db: Db, idOrSlug: string): Promise<HostedTournament> {
  const reading = ID.test(idOrSlug) ? readById(db, { id: idOrSlug }) : readBySlug(db, { slug: idOrSlug.toLowerCase() })
  return foundRow(await reading, 'tournament')
}

/** For calls that do not ask who is calling: to them a draft does not exist. */
export async function getPublishedTournament(db: Db, id: Id<'tournament'>): Promise<Tournament> {
  const published = and(eq(tournaments.id, id), isNotNull(tournaments.publishedAt))
  return foundRow(await db.select().from(tournaments).where(published), 'tournament')
}

const readStages = prepared('stages', (db) =>
  db
    .select()
    .from(stages)
    .where(eq(stages.tournamentId, sql.placeholder('tournamentId')))
    .orderBy(stages.position),
)

export function stagesOf(db: Db, tournamentId: Id<'tournament'>): Promise<Stage[]> {
  return readStages(db, { tournamentId })
}

export async function getStage(db: Db, id: Id<'stage'>): Promise<Stage> {
  return foundRow(await db.select().from(stages).where(eq(stages.id, id)), 'stage')
}

type Filter = Parsed<'GET /admin/getTournamentMatches', 'query'> & { forStaff: boolean }

export async function listTournaments(db: Db, filter: Filter, now: Date) {
  const { game, mode, kind, fee, search, status: wanted, organizationId, seriesId, forStaff } = filter
  const status = statusSql(now)
  const feeFilters = { free: eq(tournaments.entryFee, 0), paid: gt(tournaments.entryFee, 0) }
  const where = and(
    forStaff ? undefined : publiclyListed,
    game && eq(tournaments.game, game),
    mode && eq(tournaments.mode, mode),
    kind && ofKind(kind),
    fee && feeFilters[fee],
    wanted && eq(status, wanted),
    seriesId ? eq(tournaments.seriesId, seriesId) : undefined,
    matchingSearch(db, search),
    organizationId ? eq(tournaments.organizationId, organizationId) : undefined,
  )
  const order = sql.join(
    [
      sql`array_position(${sql.param(LISTING_ORDER)}::text[], ${status})`,
      desc(sql`case when ${inArray(status, ['completed', 'cancelled'])} then ${tournaments.startsAt} end`),
      tournaments.startsAt,
      tournaments.id,
    ],
    sql`, `,
  )
  // Only ids are sorted, and only the page's rows are read whole.
  const { limit, cursor = 0 } = filter
  const page = db
    .select({ id: tournaments.id, total: sql`count(*) over ()`.mapWith(Number).as('total') })
    .from(tournaments)
    .where(where)
    .orderBy(order)
    .limit(limit + 1)
    .offset(cursor)
    .as('page')
  const found = await db
    .select({ ...hostedColumns, total: page.total })
    .from(page)
    .innerJoin(tournaments, eq(tournaments.id, page.id))
    .innerJoin(organizations, eq(organizations.id, tournaments.organizationId))
    .orderBy(order)
  const isPastTheEnd = found.length === 0 && cursor > 0
  const total = isPastTheEnd ? await db.$count(tournaments, where) : (found[0]?.total ?? 0)
  return { ...pageOf(found, limit, () => cursor + limit), total }
}

/** Each word of `search` is in the tournament's name, in its organization's, or in the name given to its game. */
export function matchingSearch(db: Db, search = ''): SQL | undefined {
  function mentions(word: string) {
    const pattern = `%${escapeLike(word)}%`
    const hosts = db.select({ id: organizations.id }).from(organizations).where(ilike(organizations.name, pattern))
    return or(
      ilike(tournaments.name, pattern),
      ilike(tournaments.gameName, pattern),
      inArray(tournaments.organizationId, hosts),
    )
  }
  return and(...search.split(/\s+/).filter(Boolean).map(mentions))
}

/** The tournament that an operator has featured, or else the next to start. A list of at most one. */
export function featuredTournaments(db: Db, now: Date): Promise<HostedTournament[]> {
  const featuredOrUpcoming = or(isNotNull(tournaments.featuredAt), gt(tournaments.startsAt, now))
  return withHost(db)
    .where(and(publiclyListed, ofKind('tournament'), unfinished, featuredOrUpcoming))
    .orderBy(sql`${tournaments.featuredAt} desc nulls last`, tournaments.startsAt, tournaments.id)
    .limit(1)
}

/** `statusAt` of the rules, for filtering and sorting. A test holds the two together. */
function statusSql(now: Date): SQL<Status> {
  const at = sql`${now.toISOString()}::timestamptz`
  return sql`case
    when ${tournaments.cancelledAt} is not null then 'cancelled'
    when ${tournaments.publishedAt} is null then 'draft'
    when ${tournaments.completedAt} is not null then 'completed'
    when ${tournaments.firstResultAt} is not null then 'live'
    when ${tournaments.drawnAt} is not null and ${at} >= ${tournaments.startsAt} then 'live'
    when ${tournaments.drawnAt} is not null or ${at} >= ${tournaments.registrationClosesAt} then 'closed'
    when ${at} >= ${tournaments.registrationOpensAt} then 'registration'
    else 'upcoming' end`
}
