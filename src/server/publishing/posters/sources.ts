import { type Context, oncePerSite } from '#platform/context.ts'
import { type Follows, keptReads } from '#play/groups/index.ts'
import {
  keptLayouts,
  type Layout,
  readLayout,
  readTable,
  type Scope,
  standingsCache,
  type Table,
} from '#play/results/index.ts'
import type { Id } from '#rules/ids.ts'
import type { LongPoster } from '#rules/posters.ts'

/** The part of a poster that is not its host's. */
export type Content = Pick<LongPoster, 'heading' | 'subtitle'> & Partial<LongPoster>

/** Where a tournament's posters get what they show. */
export interface PosterSource {
  layoutOf(id: Id<'tournament'>): Promise<Layout>
  tableOf(id: Id<'tournament'>, scope: Scope): Promise<Table>
  keep(key: string, follows: Follows, read: () => Promise<Content>): Promise<Content>
}

/** In rows, since content holds on to its table. */
const CONTENT = { name: 'poster', most: 30_000, sizeOf: ({ rows }: Content) => 20 + (rows?.length ?? 0) }

export const keptSource = oncePerSite(
  (ctx): PosterSource => ({
    layoutOf: keptLayouts(ctx),
    tableOf: standingsCache(ctx).table,
    keep: keptReads<Content>(ctx, CONTENT).get,
  }),
)

/** For a process that may not have heard of a change yet. */
export function freshSource({ db }: Context): PosterSource {
  return {
    layoutOf: (id) => readLayout(db, id),
    tableOf: async (id, scope) => readTable(db, await readLayout(db, id, scope.groupId), scope),
    keep: (_key, _follows, read) => read(),
  }
}
