import { CircleCheck, ShieldQuestionMark } from 'lucide-react'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { Button } from '#ui/button.tsx'
import { rich, say, t } from '#ui/language.tsx'
import { DocumentLink } from '#ui/site-links.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'

/** Opening the link confirms nothing, since a mail scanner opens it too. */
export function GuardianPage() {
  const [code] = useParam('code')
  const query = useCall('GET /guardian-confirmation', code && { query: { code } })
  if (!code || isNotFound(query.error)) return <NotFound text={say(refusalMessage('guardian_link_dead'))} />
  const answer = (method: 'POST' | 'DELETE') =>
    change(`${method} /guardian-confirmation`, { body: { code } }).then(toast.answer)
  return (
    <Page title={t('For a guardian')} narrow>
      <Loaded query={query}>
        {({ name, confirmed }) =>
          confirmed ? (
            <Empty
              icon={CircleCheck}
              success
              title={t('{name} may enter paid tournaments', { name })}
              text={t('Keep the mail. Its link brings you back here, should you change your mind.')}
            >
              <Button onClick={() => answer('DELETE')}>{t('Take it back')}</Button>
            </Empty>
          ) : (
            <Empty
              icon={ShieldQuestionMark}
              title={t('May {name} enter paid tournaments?', { name })}
              text={rich(
                "Some tournaments on Assemble charge an entry fee, which is shown before each payment. It is not a bet, and confirming charges you nothing. By confirming you state that you are this player's parent or guardian, and accept the {terms}.",
                { terms: <DocumentLink name="terms" /> },
              )}
            >
              <Button variant="primary" onClick={() => answer('POST')}>
                {t('Allow paid entries')}
              </Button>
            </Empty>
          )
        }
      </Loaded>
    </Page>
  )
}
