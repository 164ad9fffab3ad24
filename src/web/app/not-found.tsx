import { MapPinOff } from 'lucide-react'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { ApiError } from './api.ts'
import { Page } from './page.tsx'

export const isNotFound = (error: Error | null) => error instanceof ApiError && error.status === 404

const MISSING = {
  page: t('We could not find that page. The link may be incomplete.'),
  tournament: t('We could not find that tournament. The link may be incomplete.'),
  organization: t('We could not find that organization. The link may be incomplete.'),
  series: t('We could not find that series. The link may be incomplete.'),
  season: t('We could not find that season. The link may be incomplete.'),
  payment: t('We could not find that payment. The link may be incomplete.'),
}

export function NotFound({ thing = 'page', text }: { thing?: keyof typeof MISSING; text?: string }) {
  return (
    <Page title={t('Not found')} narrow>
      <Empty icon={MapPinOff} title={t('Outside the zone')} text={text ?? MISSING[thing]}>
        <LinkButton to="/" variant="primary">
          {t('Go To Homepage')}
        </LinkButton>
      </Empty>
    </Page>
  )
}
