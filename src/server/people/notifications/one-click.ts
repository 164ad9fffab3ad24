import type { FastifyInstance, FastifyRequest } from 'fastify'
import { unsubscribeLink } from '#contract/notifications.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import { acceptForms } from '#platform/http/forms.ts'
import { readerOf } from '#platform/languages.ts'
import { ONE_CLICK_PATH, unsubscriptionPath } from '#rules/mail-lists.ts'
import { msg } from '#rules/messages.ts'
import { unsubscribe } from './unsubscribing.ts'

const codeIn = ({ query }: FastifyRequest) => unsubscribeLink.safeParse(query).data?.code ?? ''

/** The address in `List-Unsubscribe`. By RFC 8058 a mail provider posts a form to it, with no cookie or token. */
export function addOneClickUnsubscribe(app: FastifyInstance, ctx: Context): void {
  const options = { config: { access: anyone.name } }
  void app.register(async (scope) => {
    acceptForms(scope)
    // The form may be multipart too. Its one field is always the same, so it is not read.
    scope.addContentTypeParser('multipart/form-data', { parseAs: 'buffer' }, (_request, _body, done) => done(null))

    // The RFC forbids a redirect here.
    scope.post(ONE_CLICK_PATH, options, async (request, reply) => {
      await unsubscribe(ctx, codeIn(request))
      const answer = readerOf(request).say(msg('You have unsubscribed'))
      return reply.type('text/plain; charset=utf-8').send(answer)
    })

    // Some mail apps open the address in a browser, and so do scanners.
    scope.get(ONE_CLICK_PATH, options, (request, reply) => {
      const page = unsubscriptionPath(encodeURIComponent(codeIn(request)))
      return reply.header('cache-control', 'no-store').redirect(page, 303)
    })
  })
}
