import { eq } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { sameSecret } from '#platform/secrets.ts'
import type { Entry } from './queries.ts'
import { entries } from './tables.ts'

// An entry's two private links. A token is the entry's id and a signature, so none is stored. It is hex, because a chat
// app cuts a link at a closing - or _.

const GENERATIONS = { pass: 'passGeneration', claim: 'claimGeneration' } as const
type LinkKind = keyof typeof GENERATIONS

const TOKEN = /^([0-9a-f]{8})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{4})([0-9a-f]{12})[0-9a-f]{24}$/

/** What it takes to make a link. */
export type LinkMaker = Pick<Context, 'secrets' | 'origin'>

export function tokenOf({ secrets }: LinkMaker, kind: LinkKind, entry: Entry): string {
  const signature = secrets.digest(kind, `${entry.id} ${entry[GENERATIONS[kind]]}`)
  return entry.id.replaceAll('-', '') + signature.slice(0, 24)
}

/** Nothing for a token that is wrong, cut short or replaced. It does not look at the entry's status. */
export async function findByToken(ctx: Context, db: Db, kind: LinkKind, token: string): Promise<Entry | undefined> {
  const entryId = TOKEN.exec(token)?.slice(1).join('-')
  if (!entryId) return undefined
  const [entry] = await db.select().from(entries).where(eq(entries.id, entryId))
  return entry && sameSecret(token, tokenOf(ctx, kind, entry)) ? entry : undefined
}
