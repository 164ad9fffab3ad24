import { randomBytes } from 'node:crypto'
import { eq, type SQL } from 'drizzle-orm'
import type { AnyPgColumn } from 'drizzle-orm/pg-core'
import { ID } from '#contract/fields.ts'
import { slugify } from '#rules/names.ts'
import { plainLetters, withoutFalseLetters } from '#rules/plain-letters.ts'
import { romanize } from '../romanize.ts'

/**
 * Tries `insert` with the name's slug, and then with random endings until it returns a row. A slug that could be
 * mistaken for an id, or a name that cannot be spelt in Latin letters, gets an ending from the start.
 */
export async function insertWithSlug<Row>(name: string, insert: (slug: string) => Promise<Row[]>): Promise<Row> {
  const undecorated = [...withoutFalseLetters(name)].map(plainLetters).join('')
  const plain = slugify(romanize(undecorated))
  const withEnding = () => [plain, randomBytes(3).toString('hex')].filter(Boolean).join('-')
  for (let slug = plain && !ID.test(plain) ? plain : withEnding(); ; slug = withEnding()) {
    const [row] = await insert(slug)
    if (row) return row
  }
}

export function byIdOrSlug(table: Record<'id' | 'slug', AnyPgColumn>, idOrSlug: string): SQL {
  return ID.test(idOrSlug) ? eq(table.id, idOrSlug) : eq(table.slug, idOrSlug.toLowerCase())
}
