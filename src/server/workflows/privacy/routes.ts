import { notFound } from '#contract/not-found.ts'
import { signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { missingPages } from '#platform/documents.ts'
import { anyone } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import { msg } from '#rules/messages.ts'
import { documentsOf, recordConsent } from './consent.ts'
import { deleteAccount } from './delete-account.ts'
import { exportData } from './export-data.ts'
import { answerAsGuardian, askGuardian, wardOf } from './guardian.ts'

const EXPORTS = { name: 'exports', most: 10, seconds: 3600 }

export function privacyRoutes(route: Route, ctx: Context): void {
  const documents = documentsOf(ctx)
  for (const warning of documents.warnings) ctx.log.warn(warning)
  if (ctx.config.legalDir) {
    for (const { title, why } of missingPages(ctx.config)) ctx.log.warn(`The ${title} page is not shown. ${why}`)
  }

  route('GET /documents/:name', anyone, async ({ params }) => {
    const html = documents.html[params.name]
    if (html === undefined) throw notFound('page')
    return { html }
  })

  route('POST /user/consent', signedIn, async ({ caller: { userId }, body: { guardianAgrees } }) => {
    await recordConsent(ctx, { userId, guardianAgrees, version: documents.version })
    return { message: msg('Consent recorded') }
  })

  route('POST /user/guardian', signedIn, async ({ caller, body }) => {
    await askGuardian(ctx, caller.userId, body.email)
    return { message: msg('The link is on its way to your guardian') }
  })

  route('GET /guardian-confirmation', anyone, ({ query }) => wardOf(ctx, ctx.db, query.code))

  route('POST /guardian-confirmation', anyone, async ({ body }) => {
    await answerAsGuardian(ctx, body.code, true)
    return { message: msg('Paid entries are allowed') }
  })
  route('DELETE /guardian-confirmation', anyone, async ({ body }) => {
    await answerAsGuardian(ctx, body.code, false)
    return { message: msg('Paid entries are no longer allowed') }
  })

  route('GET /user/data', signedIn, async ({ caller }) => {
    await throttle(ctx.db, EXPORTS, caller.userId, ctx.clock())
    return exportData(ctx, caller)
  })

  route('DELETE /user', signedIn, async ({ caller, body }) => {
    await deleteAccount(ctx, caller, body.currentPassword)
    return { message: msg('Your account is deleted') }
  })
}
