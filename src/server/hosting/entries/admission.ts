import { and, desc, eq, or } from 'drizzle-orm'
import { type Answer, type GivenAnswers, readAnswer } from '#contract/admission.ts'
import { Refusal } from '#contract/refusals.ts'
import { getUser } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { resetThrottle, throttle } from '#platform/throttle/throttle.ts'
import { anyOfDomains, isEmailAt, isSameCode } from '#rules/admission.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import type { Tournament } from '../tournaments/index.ts'
import { markAnswered } from './answer-images.ts'
import type { Entry } from './queries.ts'
import { entries, entryForms } from './tables.ts'

// The organizer's questions and limits, which only someone who enters by themselves meets.

const CODE_GUESSES = { name: 'entry codes', most: 10, seconds: 900 }

export interface Admission {
  userId: Id<'user'>
  answers?: GivenAnswers
  entryCode?: string
}

export type FilledForm = Pick<typeof entryForms.$inferSelect, 'answers' | 'answeredBy'>

/** Refuses a wrong code. It runs outside the entry's transaction, since a refusal would undo the count of guesses. */
export async function checkEntryCode(ctx: Context, tournament: Tournament, { userId, entryCode }: Admission) {
  if (!tournament.entryCode || !entryCode) return
  const guesser = `${tournament.id} ${userId}`
  await throttle(ctx.db, CODE_GUESSES, guesser, ctx.clock())
  if (!isSameCode(entryCode, tournament.entryCode)) throw new Refusal('wrong_entry_code').at('entryCode')
  await resetThrottle(ctx.db, [CODE_GUESSES], [guesser])
}

/**
 * Checks the rest, after `checkEntryCode`, and gives the answers to store. Someone who is part of the way in already
 * need not give their code or their answers again.
 */
export async function admit(
  tx: Tx,
  tournament: Tournament,
  admission: Admission,
  teamId: Entry['teamId'],
): Promise<FilledForm> {
  const { userId, answers, entryCode } = admission
  await requireEmailDomain(tx, tournament, userId)
  const lacksCode = tournament.entryCode !== null && !entryCode
  const lacksAnswers = tournament.questions.length > 0 && Object.keys(answers ?? {}).length === 0
  const earlier = lacksCode || lacksAnswers ? await findEarlierTry(tx, tournament, userId, teamId) : undefined
  if (lacksCode && !earlier) throw new Refusal('entry_code_needed').at('entryCode')
  if (lacksAnswers && earlier) return { answers: earlier.answers ?? [], answeredBy: earlier.answeredBy }
  return { answers: await checkAnswers(tx, tournament, admission), answeredBy: userId }
}

async function requireEmailDomain(tx: Tx, { emailDomains }: Tournament, userId: Id<'user'>): Promise<void> {
  if (emailDomains.length === 0) return
  const { email } = await getUser(tx, userId)
  const domains = anyOfDomains(emailDomains)
  if (!email) throw new Refusal('domain_email_needed', { domains })
  if (!isEmailAt(email, emailDomains)) throw new Refusal('other_email_domain', { domains, email })
}

/** The latest entry of this captain or their team, unless it was withdrawn or rejected: that one starts afresh. */
async function findEarlierTry(tx: Tx, tournament: Tournament, userId: Id<'user'>, teamId: Entry['teamId']) {
  const theirs = or(eq(entries.registeredBy, userId), teamId ? eq(entries.teamId, teamId) : undefined)
  const [latest] = await tx
    .select({ status: entries.status, answers: entryForms.answers, answeredBy: entryForms.answeredBy })
    .from(entries)
    .leftJoin(entryForms, eq(entryForms.entryId, entries.id))
    .where(and(eq(entries.tournamentId, tournament.id), theirs))
    .orderBy(desc(entries.sequence))
    .limit(1)
  return latest?.status === 'withdrawn' ? undefined : latest
}

interface Fault {
  key: string
  label: string
  message: Words
}

async function checkAnswers(tx: Tx, tournament: Tournament, admission: Admission): Promise<Answer[]> {
  // A map, since every object answers to a key such as `constructor`.
  const given = new Map(Object.entries(admission.answers ?? {}))
  const answers: Answer[] = []
  const faults: Fault[] = []
  for (const question of tournament.questions) {
    const { key, label, kind } = question
    const { value, fault } = readAnswer(question, given.get(key))
    given.delete(key)
    if (fault) faults.push({ key, label, message: fault })
    if (value === undefined) continue
    const isUsable = kind !== 'image' || (await markAnswered(tx, value, tournament.id, admission.userId))
    if (isUsable) answers.push({ key, label, kind, value })
    else faults.push({ key, label, message: msg('We no longer have this picture. Add it again') })
  }

  const [unknownKey] = given.keys()
  if (unknownKey !== undefined) {
    const key = unknownKey.slice(0, 40)
    throw new Refusal('unknown_question', { key }).at(`answers.${key}`)
  }
  const [first] = faults
  if (!first) return answers
  const fields = Object.fromEntries(faults.map(({ key, message }) => [`answers.${key}`, message]))
  throw new Refusal('invalid_answer', { question: first.label, fault: first.message }).withFields(fields)
}

/** Replaces what the entry answered before. Even without questions it gets a form, which lets the admins see its contact. */
export async function saveAnswers(tx: Tx, { questions }: Tournament, entryId: Id<'entry'>, form?: FilledForm) {
  if (!form || questions.length === 0) {
    await tx.insert(entryForms).values({ entryId }).onConflictDoNothing()
    return
  }
  await tx
    .insert(entryForms)
    .values({ entryId, ...form })
    .onConflictDoUpdate({ target: entryForms.entryId, set: form })
}
