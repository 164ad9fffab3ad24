import { and, eq, isNull, or } from 'drizzle-orm'
import { entries, lineups } from '#hosting/entries/index.ts'
import { IMAGES_AT } from '#people/images/index.ts'
import { boardPosts } from '#people/squad-board/index.ts'
import { findTeams, invalidateTeamPages, namedWithArtwork, teams } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { msg } from '#rules/messages.ts'
import { neutralName } from '#rules/moderation.ts'
import { loungePath, teamPath } from '#rules/paths.ts'
import { renameReservations } from '../renaming/index.ts'
import { entryFields, inLineupsOf, lineupFields } from './entry-fields.ts'
import { postFields } from './post-fields.ts'
import type { Field, SubjectSource } from './subject.ts'

type TeamRow = typeof teams.$inferSelect

function teamFields(team: TeamRow, neutral: string): Field[] {
  const save = (changes: Partial<TeamRow>) => async (ctx: Context, tx: Tx) => {
    await tx.update(teams).set(changes).where(eq(teams.id, team.id))
    for (const withMembers of await findTeams(tx, [team.id])) await invalidateTeamPages(ctx, tx, withMembers)
  }
  const { logoUrl, bannerUrl } = namedWithArtwork(neutral)
  // The address of generated artwork has the name in it.
  const renamed = {
    name: neutral,
    logoUrl: team.logoUrl.startsWith(IMAGES_AT) ? team.logoUrl : logoUrl,
    bannerUrl: team.bannerUrl.startsWith(IMAGES_AT) ? team.bannerUrl : bannerUrl,
  }
  async function rename(ctx: Context, tx: Tx): Promise<void> {
    await save(renamed)(ctx, tx)
    await renameReservations(tx, team.id, neutral)
  }
  return [
    { part: 'name', label: msg('name'), value: team.name, remove: rename },
    { part: 'picture', label: msg('logo'), value: team.logoUrl, remove: save({ logoUrl }) },
    { part: 'picture', label: msg('banner'), value: team.bannerUrl, remove: save({ bannerUrl }) },
    { part: 'text', label: msg('tagline'), value: team.tagline, remove: save({ tagline: '' }) },
    { part: 'text', label: msg('description'), value: team.description, remove: save({ description: '' }) },
  ]
}

/** A team that has disbanded is found too, since tables still show it. */
export const teamSource: SubjectSource = {
  lock: (tx, id) => tx.select({ id: teams.id }).from(teams).where(eq(teams.id, id)).for('no key update'),
  async read(db, id) {
    const [team] = await db.select().from(teams).where(eq(teams.id, id))
    if (!team) return undefined
    const withMembers = await findTeams(db, [id])
    const neutral = neutralName('team', id)
    const itsEntries = or(eq(entries.teamId, id), eq(entries.reservedFor, id))
    const typedPlaces = and(isNull(lineups.userId), inLineupsOf(db, itsEntries))
    return {
      title: team.name,
      path: teamPath(id),
      neutralName: neutral,
      ownerIds: withMembers.map(({ leaderId }) => leaderId),
      editPath: loungePath(team.game),
      fields: [
        ...teamFields(team, neutral),
        ...(await postFields(db, eq(boardPosts.teamId, id))),
        ...(await entryFields(db, itsEntries, neutral)),
        ...(await lineupFields(db, typedPlaces, neutral)),
      ],
    }
  },
}
