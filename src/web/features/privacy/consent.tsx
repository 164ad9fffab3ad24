import { useState } from 'react'
import type { Me } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { isMinor } from '#rules/ages.ts'
import { Button } from '#ui/button.tsx'
import { Checkbox } from '#ui/form/fields.tsx'
import { rich, t } from '#ui/language.tsx'
import { DocumentLink } from '#ui/site-links.tsx'

export function Consent({ me, submit, onGiven }: { me: Me; submit: string; onGiven?: () => unknown }) {
  const [accepted, setAccepted] = useState(false)
  const [guardianAgrees, setGuardianAgrees] = useState(false)
  const minor = isMinor(me)
  const ready = accepted && (guardianAgrees || !minor)
  const whatToTick = minor ? t('Tick both boxes to go on') : t('Tick the box to go on')
  return (
    <div className="stack gap-2">
      <Checkbox checked={accepted} onToggle={setAccepted}>
        {rich('I accept the {privacy} and {terms}', {
          privacy: <DocumentLink name="privacy" />,
          terms: <DocumentLink name="terms" />,
        })}
      </Checkbox>
      {minor && (
        <Checkbox checked={guardianAgrees} onToggle={setGuardianAgrees}>
          {t('My parent or guardian has read them, and agrees')}
        </Checkbox>
      )}
      <Button
        variant="primary"
        whyNot={ready ? undefined : whatToTick}
        onClick={() => change('POST /user/consent', { body: { accepted: true, guardianAgrees } }).then(onGiven)}
      >
        {submit}
      </Button>
    </div>
  )
}
