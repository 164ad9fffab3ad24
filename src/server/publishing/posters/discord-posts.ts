import { Refusal } from '#contract/refusals.ts'
import type { ComposePost } from '#hosting/discord/index.ts'
import { getAmendment, getPublishedTournament, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { MOST_CHARACTERS } from '#platform/discord.ts'
import { readLayout, resolveScope } from '#play/results/index.ts'
import { isElimination } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { publicPath } from '#rules/paths.ts'
import { fitLines, posterLines, wordPage } from '#rules/poster-words.ts'
import { pageCount, posterPage, withEveryRow } from '#rules/posters.ts'
import type { Reader } from '#rules/reader.ts'
import { shownReason } from '#rules/shown-reasons.ts'
import { statusAt } from '#rules/status.ts'
import { posterCache } from './poster-cache.ts'
import { readPoster } from './posters.ts'
import { freshSource } from './sources.ts'

const GREETING = msg('Assemble is connected. Openings, slot lists and tables will be posted here.')
const MOST_PAGES = 6
/** Enough for an upper and a lower bracket. Duels are posted more often than lobbies' tables. */
const MOST_PAGES_OF_DUELS = 2
const FENCE = '```'

/** Inside a code block a name is neither markup, nor a link, nor a mention. Only a backtick could end the block. */
const withoutBackticks = (text: string) => text.replaceAll('`', "'")

/** A bold heading, `lines` in a code block, and any link. */
function framed(heading: string, lines: string[], link?: string): string {
  return [`**${heading}**`, FENCE, ...lines.map(withoutBackticks), FENCE, ...(link ? [link] : [])].join('\n')
}

async function composeAmendment(
  { db, origin }: Context,
  { name, slug }: Tournament,
  amendmentId: number,
  { say }: Reader,
) {
  const { changes } = await getAmendment(db, amendmentId)
  const frame = (lines: string) => framed(say(msg('Changed')), [name, '', lines], origin + publicPath(slug))
  return { content: frame(fitLines(changes.map(say), MOST_CHARACTERS - frame('').length, say)), images: [] }
}

function composeReopening({ origin }: Context, { name, slug, reopenings }: Tournament, { say }: Reader) {
  const reason = `${name}: ${say(shownReason(reopenings.at(-1)?.reason ?? ''))}`
  return { content: framed(say(msg('Reopened')), [reason], origin + publicPath(slug)), images: [] }
}

/** Stands for the seeds of more groups than a channel should get one by one. */
function composeDraw({ origin }: Context, { name, slug }: Tournament, { say }: Reader) {
  const link = `${origin}${publicPath(slug)}?tab=matches`
  return { content: framed(say(msg('The groups are drawn')), [name], link), images: [] }
}

/** The draw of an elimination is its bracket. */
async function posterKindOf(
  { db }: Context,
  tournament: Tournament,
  what: 'opening' | 'slots' | 'table',
  groupId?: Id<'group'>,
) {
  if (what === 'opening') return 'tournament'
  if (what === 'table' || !tournament.headToHead) return what
  const { stage } = await resolveScope(db, await readLayout(db, tournament.id, groupId), { groupId })
  return isElimination(stage) ? 'table' : 'slots'
}

export function createPostComposer(ctx: Context): ComposePost {
  const compose: ComposePost = async ({ what, tournamentId, groupId, amendmentId }, reader) => {
    const { say } = reader
    if (what === 'greeting' || !tournamentId) return { content: say(GREETING), images: [] }
    const tournament = await getPublishedTournament(ctx.db, tournamentId)
    if (what === 'cancellation') {
      const reason = `${tournament.name}: ${say(shownReason(tournament.cancelledBecause ?? ''))}`
      return { content: framed(say(msg('Cancelled')), [reason]), images: [] }
    }
    const status = statusAt(tournament, ctx.clock())
    if (status === 'cancelled') return undefined
    if (what === 'amendment') return amendmentId ? composeAmendment(ctx, tournament, amendmentId, reader) : undefined
    if (what === 'reopening') return composeReopening(ctx, tournament, reader)
    if (what === 'opening' && status !== 'registration') return undefined
    if (what === 'slots' && tournament.headToHead && !groupId) return composeDraw(ctx, tournament, reader)
    const scope = { groupId: groupId ?? undefined }
    const kind = await posterKindOf(ctx, tournament, what, scope.groupId)
    const { poster, design, link } = await readPoster(ctx, kind, tournamentId, scope, freshSource(ctx))
    const heading = say(what === 'opening' ? msg('Slots are open') : poster.heading)
    const frame = (lines: string) => framed(heading, [say(poster.title), say(poster.subtitle), '', lines], link)
    const images = []
    const pages = Math.min(tournament.headToHead ? MOST_PAGES_OF_DUELS : MOST_PAGES, pageCount(poster, 'square'))
    for (let page = 1; page <= pages; page++) {
      const { png } = await posterCache(ctx).imageOf({
        poster: wordPage(posterPage(poster, 'square', page), say),
        design,
        size: 'square',
      })
      images.push(Buffer.from(png))
    }
    const lines = posterLines(withEveryRow(poster), say)
    return { content: frame(fitLines(lines, MOST_CHARACTERS - frame('').length, say)), images }
  }
  return async (post, reader) => {
    try {
      return await compose(post, reader)
    } catch (error) {
      // What the post was about may have been undone since.
      if (error instanceof Refusal && error.code !== 'busy') return undefined
      throw error
    }
  }
}
