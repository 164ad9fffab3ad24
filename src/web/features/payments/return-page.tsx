import { CircleAlert, LogIn } from 'lucide-react'
import { useEffect, useMemo } from 'react'
import { Navigate, useLocation, useSearchParams } from 'react-router'
import { Page } from '#app/page.tsx'
import { useUserId } from '#app/session.ts'
import { checkoutPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { closeAttempt, openAttempt } from './open-attempt.ts'
import { readRedirectResult } from './redirect-result.ts'
import { keepUnsentProof } from './use-payment-report.ts'

const FAILED = {
  icon: CircleAlert,
  title: t('Payment failed'),
  text: t('Log in, or go back to the app where you started, to try again while your slot is held.'),
}
const MAYBE_PAID = {
  icon: LogIn,
  title: t('Log in to see your slot'),
  text: t(
    'If you paid, do not pay again. You get your slot or your money back. You can also go back to the app where you started.',
  ),
}

/** Where Checkout's redirect ends. A payment app may open it in another browser than the one that is signed in. */
export function ReturnPage() {
  const userId = useUserId()
  const [params] = useSearchParams()
  const { hash } = useLocation()
  // `Navigate` starts over whenever its state is a new object, and so would never arrive.
  const result = useMemo(() => readRedirectResult(hash), [hash])
  const entryId = params.get('entry') ?? ''
  useEffect(() => {
    if (result.proof) keepUnsentProof(entryId, result.proof)
    if (result.unread) openAttempt(entryId)
    else if (result.proof || result.failed) closeAttempt(entryId)
  }, [entryId, result])
  const checkout = checkoutPath(encodeURIComponent(entryId))
  if (userId) return <Navigate to={checkout} state={result} replace />
  return (
    <Page title={t('Payment')} narrow>
      <Empty {...(result.failed ? FAILED : MAYBE_PAID)}>
        <LinkButton variant="primary" to={checkout}>
          {t('Log in')}
        </LinkButton>
      </Empty>
    </Page>
  )
}
