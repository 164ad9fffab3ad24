import { countMailing, invitedAddresses, mailInvitedTeams } from '#hosting/entries/index.ts'
import { unsubscribedAmong } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { msg, type Words } from '#rules/messages.ts'
import { detailsPath } from '#rules/paths.ts'
import { stillConcerned } from './concerned.ts'
import { changesRules } from './describe.ts'
import type { Revision } from './revision.ts'

/** Invited teams keep their slots without a check-in, so that is not mailed. */
async function addressesToTell(tx: Tx, revision: Revision): Promise<string[]> {
  if (!revision.changed.has('startsAt') && !changesRules(revision)) return []
  return invitedAddresses(tx, stillConcerned(tx, revision))
}

export async function mailInvited(ctx: Context, tx: Tx, revision: Revision, text: Words): Promise<void> {
  const { before } = revision
  const addresses = await addressesToTell(tx, revision)
  const mail = {
    subject: msg('{tournament} has changed', { tournament: before.name }),
    text,
    path: detailsPath(before.id),
  }
  await mailInvitedTeams(ctx, tx, before, addresses, mail)
}

/** For a rehearsal, which undoes the count. */
export async function describeInvitedMail(ctx: Context, tx: Tx, revision: Revision): Promise<Words[]> {
  const addresses = await addressesToTell(tx, revision)
  if (addresses.length === 0) return []
  const isWithinLimits = await countMailing(ctx, tx, revision.after, addresses.length)
  if (!isWithinLimits)
    return [msg('Invited teams are not mailed, since that would pass the limit for a day. Tell them yourself')]
  const unsubscribed = await unsubscribedAmong(tx, addresses)
  const mailed = addresses.length - unsubscribed.size
  const sentences: Words[] = []
  if (mailed > 0)
    sentences.push(msg('We mail invited teams at {mailed, plural, one {# address} other {# addresses}}', { mailed }))
  if (unsubscribed.size > 0)
    sentences.push(
      msg(
        'Invited teams at {size, plural, one {# address} other {# addresses}} have unsubscribed. Tell them yourself',
        { size: unsubscribed.size },
      ),
    )
  return sentences
}
