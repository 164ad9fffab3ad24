import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { releaseImage } from '#people/images/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { joined, msg, type Words } from '#rules/messages.ts'
import { aboutSubject } from './complaints.ts'
import { getSubject, SOURCES, type SubjectRef } from './sources.ts'
import { type Item, itemsOf, type Subject } from './subject.ts'
import { complaints } from './tables.ts'

function newsOfRemoval(subject: Subject, { part, label, value, standIn, news }: Item, reason: string): Words {
  if (news) return joined([news, msg('The reason given: {reason}', { reason })])
  const { title, isOver } = subject
  const neutralName = standIn ?? subject.neutralName
  if (part !== 'name')
    return msg("The site's operator removed the {label} of {title}. The reason given: {reason}", {
      label,
      title,
      reason,
    })
  return isOver
    ? msg('The site\'s operator changed the {label} "{value}" to "{neutralName}". The reason given: {reason}', {
        label,
        value,
        neutralName,
        reason,
      })
    : msg(
        'The site\'s operator changed the {label} "{value}" to "{neutralName}". You can choose another now. The reason given: {reason}',
        { label, value, neutralName, reason },
      )
}

/** Gives the line for the operator's log, which is kept for good and so does not repeat what was removed. */
export async function removeItem(ctx: Context, tx: Tx, ref: SubjectRef, key: string, reason: string): Promise<Words> {
  await SOURCES[ref.kind].lock(tx, ref.id)
  const before = await getSubject(tx, ref)
  const item = itemsOf(before).find((shown) => shown.key === key)
  if (!item) throw new Refusal('content_gone')

  for (const field of item.fields) await field.remove(ctx, tx)
  if (item.part === 'picture') await releaseImage(ctx, tx, item.value)
  await tx.delete(complaints).where(and(aboutSubject(ref), eq(complaints.part, item.part)))

  const after = await getSubject(tx, ref)
  await notify(ctx, tx, after.ownerIds, {
    kind: 'site',
    subject: msg("The site's operator removed something of yours"),
    text: newsOfRemoval(after, item, reason),
    path: after.editPath,
  })
  return msg('Removed the {label} of {owner}: {reason}', {
    label: item.label,
    owner: after.loggedAs ?? after.title,
    reason,
  })
}
