import { Refusal } from '#contract/refusals.ts'
import type { ComposePost } from '#hosting/discord/index.ts'
import { getAmendment, getPublishedTournament, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { MOST_CHARACTERS } from '#platform/discord.ts'
import { readLayout, resolveScope } from '#play/results/index.ts'
import { isElimination } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import { publicPath } from '#rules/paths.ts'
import { fitLines, pageCount, posterLines, posterPage, withEveryRow } from '#rules/posters.ts'
import { statusAt } from '#rules/status.ts'
import { posterCache } from './poster-cache.ts'
import { readPoster } from './posters.ts'
import { freshSource } from './sources.ts'

const GREETING = 'Assemble is connected. Openings, slot lists and tables will be posted here.'
const MOST_PAGES = 6
/** Enough for an upper and a lower bracket. Duels are posted more often than lobbies' tables. */
const MOST_PAGES_OF_DUELS = 2
const FENCE = '```'

/** Inside a code block a name is neither markup, nor a link, nor a mention. Only a backtick could end the block. */
const withoutBackticks = (text: string) => text.replaceAll('`', "'")

async function composeAmendment({ db, origin }: Context, { name, slug }: Tournament, amendmentId: number) {
  const { changes } = await getAmendment(db, amendmentId)
  const frame = (lines: string) =>
    ['**Changed**', FENCE, withoutBackticks(name), '', withoutBackticks(lines), FENCE, origin + publicPath(slug)].join(
      '\n',
    )
  return { content: frame(fitLines(changes, MOST_CHARACTERS - frame('').length)), images: [] }
}

function composeReopening({ origin }: Context, { name, slug, reopenings }: Tournament) {
  const reason = withoutBackticks(`${name}: ${reopenings.at(-1)?.reason}`)
  return { content: ['**Reopened**', FENCE, reason, FENCE, origin + publicPath(slug)].join('\n'), images: [] }
}

/** Stands for the seeds of more groups than a channel should get one by one. */
function composeDraw({ origin }: Context, { name, slug }: Tournament) {
  const lines = ['**The groups are drawn**', FENCE, withoutBackticks(name), FENCE]
  return { content: [...lines, `${origin}${publicPath(slug)}?tab=matches`].join('\n'), images: [] }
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
  const compose: ComposePost = async ({ what, tournamentId, groupId, amendmentId }) => {
    if (what === 'greeting' || !tournamentId) return { content: GREETING, images: [] }
    const tournament = await getPublishedTournament(ctx.db, tournamentId)
    if (what === 'cancellation') {
      const reason = withoutBackticks(`${tournament.name}: ${tournament.cancelledBecause}`)
      return { content: ['**Cancelled**', FENCE, reason, FENCE].join('\n'), images: [] }
    }
    const status = statusAt(tournament, ctx.clock())
    if (status === 'cancelled') return undefined
    if (what === 'amendment') return amendmentId ? composeAmendment(ctx, tournament, amendmentId) : undefined
    if (what === 'reopening') return composeReopening(ctx, tournament)
    if (what === 'opening' && status !== 'registration') return undefined
    if (what === 'slots' && tournament.headToHead && !groupId) return composeDraw(ctx, tournament)
    const scope = { groupId: groupId ?? undefined }
    const kind = await posterKindOf(ctx, tournament, what, scope.groupId)
    const { poster, design, link } = await readPoster(ctx, kind, tournamentId, scope, freshSource(ctx))
    const heading = `**${what === 'opening' ? 'Slots are open' : poster.heading}**`
    const frame = (lines: string) =>
      [
        heading,
        FENCE,
        withoutBackticks(poster.title),
        withoutBackticks(poster.subtitle),
        '',
        withoutBackticks(lines),
        FENCE,
        link,
      ].join('\n')
    const images = []
    const pages = Math.min(tournament.headToHead ? MOST_PAGES_OF_DUELS : MOST_PAGES, pageCount(poster, 'square'))
    for (let page = 1; page <= pages; page++) {
      const { png } = await posterCache(ctx).imageOf({
        poster: posterPage(poster, 'square', page),
        design,
        size: 'square',
      })
      images.push(Buffer.from(png))
    }
    return { content: frame(fitLines(posterLines(withEveryRow(poster)), MOST_CHARACTERS - frame('').length)), images }
  }
  return async (post) => {
    try {
      return await compose(post)
    } catch (error) {
      // What the post was about may have been undone since.
      if (error instanceof Refusal && error.code !== 'busy') return undefined
      throw error
    }
  }
}
