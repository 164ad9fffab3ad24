import { and, eq, isNotNull } from 'drizzle-orm'
import { staffIds } from '#hosting/organizations/index.ts'
import { getSeries, lockSeries, type Series, series } from '#hosting/series/index.ts'
import {
  amendments,
  getTournament,
  invalidatePages,
  isOver,
  lockTournament,
  type Tournament,
  tournaments,
} from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { neutralName } from '#rules/moderation.ts'
import { consolePath, publicPath, seriesPath } from '#rules/paths.ts'
import { inEnglish } from '#rules/reader.ts'
import { renameWithSlug } from './rename-with-slug.ts'
import { organizationSponsorFields, tournamentSponsorFields } from './sponsor-fields.ts'
import type { Field, SubjectSource } from './subject.ts'

const saving = (id: Id<'tournament'>, changes: Partial<Tournament>) => async (ctx: Context, tx: Tx) => {
  await tx.update(tournaments).set(changes).where(eq(tournaments.id, id))
  await invalidatePages(ctx, tx, id, 'schedule')
}

/** Also in its public list of changes, which tells of each renaming. */
async function renameTournament(ctx: Context, tx: Tx, { id, name }: Tournament, neutral: string): Promise<void> {
  await renameWithSlug(tx, tournaments, id, neutral)
  // By its English, which is all that older rows have.
  const tellsOfName = (line: string) => line.includes(' is now called ') && line.includes(name)
  for (const amendment of await tx.select().from(amendments).where(eq(amendments.tournamentId, id))) {
    const told = amendment.words ?? amendment.changes
    const words = told.map((line) => (tellsOfName(inEnglish(line)) ? msg('The name has changed') : line))
    const changes = words.map(inEnglish)
    await tx.update(amendments).set({ changes, words }).where(eq(amendments.id, amendment.id))
  }
  await invalidatePages(ctx, tx, id, 'schedule')
}

/** A lobby is called after its series, as in "Night Scrims, 3 Jan". */
const isNamedAfter = (lobby: Tournament, { name }: Series) => lobby.name.startsWith(`${name}, `)

function lockLobbies(tx: Tx, seriesId: Id<'series'>): Promise<Tournament[]> {
  return tx.select().from(tournaments).where(eq(tournaments.seriesId, seriesId)).for('no key update')
}

/** Each reaches the lobbies too, which have copies. */
function seriesFields(found: Series): Field[] {
  const { id, name, rulesAndRegulations: rules } = found
  const neutral = neutralName('series', id)
  async function rename(ctx: Context, tx: Tx): Promise<void> {
    await renameWithSlug(tx, series, id, neutral)
    for (const lobby of await lockLobbies(tx, id)) {
      if (isNamedAfter(lobby, found)) await renameTournament(ctx, tx, lobby, neutral + lobby.name.slice(name.length))
    }
  }
  async function clearRules(ctx: Context, tx: Tx): Promise<void> {
    await tx.update(series).set({ rulesAndRegulations: '' }).where(eq(series.id, id))
    for (const lobby of await lockLobbies(tx, id)) {
      if (lobby.rulesAndRegulations === rules) await saving(lobby.id, { rulesAndRegulations: '' })(ctx, tx)
    }
  }
  return [
    { part: 'name', label: msg('name'), value: name, remove: rename },
    { part: 'text', label: msg('rules'), value: rules, remove: clearRules },
  ]
}

function detailFields(tournament: Tournament): Field[] {
  const { id, bannerUrl, overview, rulesAndRegulations, importantDetails, streamingUrls } = tournament
  const streams = streamingUrls.map((url): Field => {
    const others = streamingUrls.filter((other) => other !== url)
    return { part: 'text', label: msg('stream link'), value: url, remove: saving(id, { streamingUrls: others }) }
  })
  return [
    { part: 'picture', label: msg('banner'), value: bannerUrl, remove: saving(id, { bannerUrl: null }) },
    { part: 'text', label: msg('overview'), value: overview, remove: saving(id, { overview: '' }) },
    { part: 'text', label: msg('rules'), value: rulesAndRegulations, remove: saving(id, { rulesAndRegulations: '' }) },
    { part: 'text', label: msg('details'), value: importantDetails, remove: saving(id, { importantDetails: '' }) },
    ...streams,
  ]
}

/** A scrim stands for its series, or tomorrow's lobby would show the same again. */
async function namingOf(db: Db, tournament: Tournament): Promise<{ neutral: string; fields: Field[] }> {
  const itsSeries = tournament.seriesId ? await getSeries(db, tournament.seriesId) : undefined
  if (itsSeries && isNamedAfter(tournament, itsSeries)) {
    return { neutral: neutralName('series', itsSeries.id), fields: seriesFields(itsSeries) }
  }
  const neutral = neutralName('tournament', tournament.id)
  const remove = (ctx: Context, tx: Tx) => renameTournament(ctx, tx, tournament, neutral)
  const fields: Field[] = [{ part: 'name', label: msg('name'), value: tournament.name, remove }]
  const { id, gameName } = tournament
  const neutralGame = inEnglish(GAMES.OTHER.name)
  if (gameName && gameName !== neutralGame) {
    fields.push({
      part: 'name',
      label: msg('game name'),
      value: gameName,
      remove: saving(id, { gameName: neutralGame }),
    })
  }
  return { neutral, fields }
}

export const tournamentSource: SubjectSource = {
  async lock(tx, id) {
    const { seriesId } = await getTournament(tx, id)
    if (seriesId) await lockSeries(tx, seriesId)
    await lockTournament(tx, id)
  },
  async read(db, id) {
    const published = and(eq(tournaments.id, id), isNotNull(tournaments.publishedAt))
    const [tournament] = await db.select().from(tournaments).where(published)
    if (!tournament) return undefined
    const { neutral, fields } = await namingOf(db, tournament)
    return {
      title: tournament.name,
      path: publicPath(tournament.slug),
      neutralName: neutral,
      isOver: isOver(tournament),
      ownerIds: await staffIds(db, tournament.organizationId),
      editPath: consolePath(id),
      fields: [...fields, ...detailFields(tournament), ...(await tournamentSponsorFields(db, tournament))],
    }
  },
}

export const seriesSource: SubjectSource = {
  lock: lockSeries,
  async read(db, id) {
    const [found] = await db.select().from(series).where(eq(series.id, id))
    if (!found) return undefined
    return {
      title: found.name,
      path: seriesPath(found.slug),
      neutralName: neutralName('series', id),
      ownerIds: await staffIds(db, found.organizationId),
      editPath: seriesPath(id),
      fields: [...seriesFields(found), ...(await organizationSponsorFields(db, found.organizationId))],
    }
  },
}
