import { desc, eq, min } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { users } from '#people/accounts/index.ts'
import type { Db } from '#platform/db/db.ts'
import { type Paging, pageAt } from '#platform/db/rows.ts'
import { msg } from '#rules/messages.ts'
import { aboutSubject } from './complaints.ts'
import { findSubject, type SubjectRef } from './sources.ts'
import { itemsOf, type Subject } from './subject.ts'
import { complaints } from './tables.ts'

const SHOWN_COMPLAINTS = 10

/** Without `subject` it has been deleted since it was reported, and its reports can only be dismissed. */
export async function presentContent(
  db: Db,
  ref: SubjectRef,
  subject?: Subject,
): Promise<Parsed<'GET /operator/content/:kind/:id'>> {
  const latest = await db
    .select({ complaint: complaints, username: users.username, assembleId: users.assembleId })
    .from(complaints)
    .innerJoin(users, eq(users.id, complaints.userId))
    .where(aboutSubject(ref))
    .orderBy(desc(complaints.id))
    .limit(SHOWN_COMPLAINTS)
  return {
    _id: ref.id,
    kind: ref.kind,
    title: subject?.title ?? msg('Deleted'),
    path: subject?.path ?? null,
    items: subject ? itemsOf(subject) : [],
    complaintCount: await db.$count(complaints, aboutSubject(ref)),
    complaints: latest.map(({ complaint, username, assembleId }) => ({
      ...complaint,
      _id: String(complaint.id),
      by: username ?? assembleId,
    })),
  }
}

export async function readQueue(db: Db, paging: Paging) {
  const reported = db
    .select({ kind: complaints.kind, id: complaints.subjectId })
    .from(complaints)
    .groupBy(complaints.kind, complaints.subjectId)
    .orderBy(min(complaints.id))
  const { rows, nextCursor } = await pageAt(reported, paging)
  const subjects = []
  for (const ref of rows) subjects.push(await presentContent(db, ref, await findSubject(db, ref)))
  return { subjects, nextCursor }
}
