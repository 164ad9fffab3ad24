import { useMe } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { isMinor } from '#rules/ages.ts'
import { Button } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { TermsLine } from './documents.tsx'

/** For a session that began without the terms, as one from before they were asked at sign-in. It holds nothing up. */
export function TermsNotice() {
  const me = useMe().data
  const guardianAgrees = me !== undefined && isMinor(me)
  return (
    <aside aria-label={t('Terms')} className="bg-raised">
      <div className="mx-auto flex max-w-7xl items-center justify-between gap-3 px-4 py-2 lg:px-8">
        <TermsLine />
        <Button onClick={() => change('POST /user/consent', { body: { accepted: true, guardianAgrees } })}>
          {t('Accept')}
        </Button>
      </div>
    </aside>
  )
}
