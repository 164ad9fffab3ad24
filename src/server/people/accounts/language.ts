import type { FastifyReply, FastifyRequest } from 'fastify'
import { Refusal } from '#contract/refusals.ts'
import { LANGUAGES } from '#platform/catalogues.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import type { Job } from '#platform/jobs.ts'
import { browserLanguageOf, chosenLanguageOf } from '#platform/languages.ts'
import type { Mail } from '#platform/mail.ts'
import type { Id } from '#rules/ids.ts'
import { LANGUAGE_COOKIE } from '#rules/reader.ts'
import { findUser, type User, updateUser } from './queries.ts'

/**
 * Says where a device's language came from, which a sign-in needs to know on a shared phone. A visitor's lasts an hour,
 * so a language without this cookie is one that a visitor chose some time ago.
 */
const SOURCE_COOKIE = 'assemble_language_from'
type Source = 'account' | 'visitor'

const YEAR_SECONDS = 365 * 86_400
const SOURCE_SECONDS: Record<Source, number> = { account: YEAR_SECONDS, visitor: 3600 }

const cameFrom = (request: FastifyRequest, source: Source) => request.cookies[SOURCE_COOKIE] === source

function setOnDevice({ config }: Context, reply: FastifyReply, language: string, source: Source): void {
  const cookie = { path: '/', sameSite: 'lax', secure: config.https } as const
  reply.setCookie(LANGUAGE_COOKIE, language, { ...cookie, maxAge: YEAR_SECONDS })
  reply.setCookie(SOURCE_COOKIE, source, { ...cookie, httpOnly: true, maxAge: SOURCE_SECONDS[source] })
}

/** For what an account reads away from the site. */
export function languageOf(user: Pick<User, 'chosenLanguage' | 'browserLanguage'>): string | undefined {
  return user.chosenLanguage ?? user.browserLanguage ?? undefined
}

export async function chooseLanguage(ctx: Context, reply: FastifyReply, language: string, userId?: Id<'user'>) {
  if (!LANGUAGES.includes(language)) {
    throw new Refusal('invalid_input', { fault: `language must be one of ${LANGUAGES.join(', ')}` }).at('language')
  }
  if (userId) await updateUser(ctx.db, userId, { chosenLanguage: language })
  setOnDevice(ctx, reply, language, userId ? 'account' : 'visitor')
}

/** Notes what a sign-in tells of the account's language, and gives the one that it has chosen. */
export async function noteLanguage(db: Db, request: FastifyRequest, user: User): Promise<string | null> {
  // The page is in the language of whoever was signed in before, and its calls ask for that one.
  if (cameFrom(request, 'account')) return user.chosenLanguage
  const onDevice = chosenLanguageOf(request)
  const isTakenOn = onDevice && (cameFrom(request, 'visitor') || !user.chosenLanguage)
  const changes = isTakenOn ? { chosenLanguage: onDevice } : { browserLanguage: browserLanguageOf(request) }
  const updated = await updateUser(db, user.id, changes)
  return updated.chosenLanguage
}

/** The device takes the account's choice. Where that has none, it forgets the one that another account left. */
export function handLanguageToDevice(ctx: Context, reply: FastifyReply, chosenLanguage: string | null): void {
  if (chosenLanguage) setOnDevice(ctx, reply, chosenLanguage, 'account')
  else if (cameFrom(reply.request, 'account')) reply.clearCookie(LANGUAGE_COOKIE).clearCookie(SOURCE_COOKIE)
}

/** The same kind of job, which writes each mail in the language of the account that has its address, if one has. */
export function inAccountsLanguage(job: Job<Mail>): Job<Mail> {
  return {
    ...job,
    async run(ctx, mail, jobId) {
      const user = await findUser(ctx.db, mail.to)
      const ofAccount = user && languageOf(user)
      await job.run(ctx, { ...mail, language: ofAccount ?? mail.language }, jobId)
    },
  }
}
