import { type Entry, tokenOf } from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { claimPath } from '#rules/paths.ts'

export function claimLinkOf(ctx: Context, entry: Entry, { slug }: Tournament) {
  const code = tokenOf(ctx, 'claim', entry)
  return { code, path: claimPath(slug, code) }
}
