import { createHash } from 'node:crypto'
import { IMAGES_AT } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import type { ContentPart } from '#rules/moderation.ts'
import { plainName } from '#rules/names.ts'

/** One place where a name, a picture or a text is kept. */
export interface Field {
  part: ContentPart
  /** As it reads inside a sentence, such as "logo". */
  label: Words
  value: string | null | undefined
  /** Takes the place of a name that is not the subject's own. */
  standIn?: string
  /** Tells the owners what went, where the label and the subject's title would not. */
  news?: Words
  remove(ctx: Context, tx: Tx): Promise<unknown>
}

/** A player, a team, an organization, a tournament, a series or a season, with all that it shows to others. */
export interface Subject {
  title: string
  /** For the operator's log, where that must not be the title. */
  loggedAs?: Words
  path: string
  /** Takes the place of a removed name. */
  neutralName: string
  /** Its name can no longer be changed by its owners. */
  isOver?: boolean
  ownerIds: Id<'user'>[]
  /** Where the owners can change it. */
  editPath: string
  /** In the order in which their locks are taken. */
  fields: Field[]
}

export interface SubjectSource {
  /** Nothing where it has been deleted, or is not public. */
  read(db: Db, id: string): Promise<Subject | undefined>
  lock(tx: Tx, id: string): Promise<unknown>
}

/** "Soul" and the "SOUL (2)" of one of its entries are one name. */
const nameKey = (name: string) => plainName(name.replace(/ \(\d+\)$/, ''))

function isRemovable(subject: Subject, { part, value, standIn }: Field): boolean {
  if (!value) return false
  if (part === 'picture') return value.startsWith(IMAGES_AT)
  return part !== 'name' || nameKey(value) !== nameKey(standIn ?? subject.neutralName)
}

function keyOf({ part, value }: Field): string {
  const compared = part === 'name' ? nameKey(value ?? '') : value
  return createHash('sha256').update(`${part} ${compared}`).digest('hex')
}

/** Each thing that the subject shows, with all the fields that hold it. */
export function itemsOf(subject: Subject) {
  const removable = subject.fields.filter((field) => isRemovable(subject, field))
  return [...groupBy(removable, keyOf)].map(([key, fields]) => {
    const [{ part, label, value, standIn, news }] = fields
    return { key, part, label, value: value ?? '', standIn, news, fields }
  })
}

export type Item = ReturnType<typeof itemsOf>[number]
