import { and, desc, eq, inArray } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import type { MembersInput } from '#contract/tiers.ts'
import { entries } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { type Ladder, type LadderRoster, lockLadder, readRoster } from '#hosting/tiers/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { pageOf } from '#platform/db/rows.ts'
import { APPEARANCE_COLUMNS, appearanceOf } from '#play/seasons/index.ts'
import { nameCompetitor, teamCompetitor } from '#rules/competitors.ts'
import { GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg, namesOf, type Words } from '#rules/messages.ts'
import { foldName } from '#rules/names.ts'
import { followLinks } from '#rules/tiers.ts'
import {
  byName,
  findGone,
  hasOwner,
  knownName,
  type Named,
  readOwners,
  shownName,
  teamIdOf,
  userIdOf,
} from './names.ts'
import { placeInTiers, removeMembers } from './place.ts'

/** Some months of three daily lobbies. A team from before that is added by its link. */
const LATEST_ENTRIES = 5000

/** Each once, under its latest name. */
async function playedHere(db: Db, { organizationId, game }: Ladder, { links }: LadderRoster): Promise<Named[]> {
  const played = inArray(entries.status, ['confirmed', 'disqualified'])
  const rows = await db
    .select({ ...APPEARANCE_COLUMNS, mode: tournaments.mode })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .where(and(eq(tournaments.organizationId, organizationId), eq(tournaments.game, game), played))
    .orderBy(desc(entries.sequence))
    .limit(LATEST_ENTRIES)
  const byCompetitor = new Map<string, Named>()
  for (const row of rows.toReversed()) {
    const { owner, name } = appearanceOf(row, row)
    const competitor = followLinks(links, owner ?? nameCompetitor(name))
    byCompetitor.set(competitor, { competitor, name })
  }
  return [...byCompetitor.values()]
}

export async function listMembers(
  db: Db,
  ladder: Ladder,
  { among, tierId, search = '', limit, cursor = 0 }: Parsed<'GET /ladders/:id/members', 'query'>,
): Promise<Parsed<'GET /ladders/:id/members'>> {
  const roster = await readRoster(db, ladder)
  const all = among === 'played' ? await playedHere(db, ladder, roster) : [...roster.members.values()]
  const competitors = all.map(({ competitor }) => competitor)
  const owners = await readOwners(db, competitors)
  const sought = search && foldName(search)
  const teams = all
    .filter(({ competitor }) => !owners.get(competitor)?.isGone)
    .filter((team) => foldName(knownName(owners, team)).includes(sought))
    .sort((a, b) => byName(owners)(a, b) || a.competitor.localeCompare(b.competitor))
    .map((team) => ({
      competitor: team.competitor,
      name: shownName(owners, team),
      teamId: teamIdOf(team.competitor) ?? null,
      isNameOnly: !hasOwner(team.competitor),
      tierId: roster.tierOf(team.competitor)?.id ?? null,
    }))
    .filter((team) => !tierId || team.tierId === tierId)
  const { rows, nextCursor } = pageOf(teams.slice(cursor), limit, () => cursor + limit)
  return { teams: rows, total: teams.length, nextCursor }
}

/** In the order given. A typed name stays a name, also where a team bears it: anyone can give a team any name. */
async function identify(db: Db, ladder: Ladder, roster: LadderRoster, given: MembersInput['teams']) {
  const byKey = given.some((team) => 'competitor' in team && !roster.members.has(team.competitor))
  const known = [...(byKey ? await playedHere(db, ladder, roster) : []), ...roster.members.values()]
  const knownNames = new Map(known.map(({ competitor, name }) => [competitor, name]))
  const named = given.map((team): Named => {
    if ('teamId' in team) return { competitor: teamCompetitor(team.teamId), name: null }
    if ('name' in team) return { competitor: nameCompetitor(team.name), name: team.name }
    if (!knownNames.has(team.competitor)) throw notFound('team').at('teams')
    return { competitor: team.competitor, name: knownNames.get(team.competitor) ?? null }
  })
  const competitors = named.map(({ competitor }) => competitor)
  const owners = await readOwners(db, competitors)
  const linked = given.flatMap((team) => ('teamId' in team ? teamCompetitor(team.teamId) : []))
  // A shared page comes as its name on one line, and its link on the next.
  const captions = new Set(linked.map((competitor) => nameCompetitor(knownName(owners, { competitor, name: null }))))
  const isCaption = ({ competitor }: Named) => captions.has(competitor) && !roster.links.has(competitor)
  return named
    .filter((team) => !isCaption(team))
    .map((team) => {
      const owner = owners.get(team.competitor)
      const name = knownName(owners, team)
      const isMissing = hasOwner(team.competitor) && (!owner || owner.isGone)
      const position = linked.indexOf(team.competitor) + 1
      if (isMissing && position > 0) throw new Refusal('no_team_at_link', { nth: position }).at('teams')
      if (isMissing) throw notFound('team').at('teams')
      if (owner?.game && owner.game !== ladder.game)
        throw new Refusal('team_of_other_game', { name, game: GAMES[ladder.game].name }).at('teams')
      return { competitor: followLinks(roster.links, team.competitor), name }
    })
}

/** A name that became a team which has disbanded would otherwise lead to that team for ever. */
async function freeNames(tx: Tx, ladder: Ladder, given: MembersInput['teams']): Promise<void> {
  const roster = await readRoster(tx, ladder)
  const bearers = given.flatMap((team) => ('name' in team ? followLinks(roster.links, nameCompetitor(team.name)) : []))
  await removeMembers(tx, ladder, roster, await findGone(tx, bearers))
}

/** By the staff. Gives what to tell them. */
export function placeByHand(ctx: Context, id: Id<'ladder'>, { tierId, teams }: MembersInput): Promise<Words> {
  return ctx.db.transact(async (tx) => {
    const ladder = await lockLadder(tx, id)
    const tier = ladder.tiers.find((tier) => tier.id === tierId)
    if (tierId && !tier) throw new Refusal('tier_is_gone').at('tierId')
    await freeNames(tx, ladder, teams)
    const roster = await readRoster(tx, ladder)
    const identified = await identify(tx, ladder, roster, teams)
    const placings = [...new Map(identified.map((team) => [team.competitor, { ...team, tierId }])).values()]
    const moved = await placeInTiers(ctx, tx, ladder, roster, placings, 'staff')

    if (moved.length > 0) {
      // The log keeps no player's name that the deletion of their account could not reach.
      const namesPlayer = moved.some(({ competitor }) => userIdOf(competitor))
      const who = namesPlayer
        ? msg('{count, plural, one {# member} other {# members}}', { count: moved.length })
        : namesOf(placings.filter((team) => moved.includes(team)))
      const { organizationId } = ladder
      await logChange(
        ctx,
        tx,
        { organizationId },
        tier
          ? msg('Put {names} in {tier}', { names: who, tier: tier.name })
          : msg('Took {names} out of the tiers', { names: who }),
      )
    }
    const count = placings.length
    return tier
      ? msg('Put {count, plural, one {# team} other {# teams}} in {tier}', { count, tier: tier.name })
      : msg('Took {count, plural, one {# team} other {# teams}} out of the tiers', { count })
  })
}
