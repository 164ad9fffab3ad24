import { useNavigate } from 'react-router'
import { useMe } from '#app/me.ts'
import { FinishOnboardingButton } from '#app/page.tsx'
import { playerCard } from '#rules/cards.ts'
import { EsportsCard } from '#ui/artwork/esports-card.tsx'
import { LinkButton } from '#ui/button.tsx'
import { say, t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { SignInStep } from '../accounts/sign-in-layout.tsx'
import { PictureForm } from './picture-form.tsx'

/** Held like a hand of cards, since three side by side would be too small to read. */
const SAMPLES = [
  { theme: 'KATANA', mode: 'dark', place: 'justify-self-start mt-4' },
  { theme: 'BLUE', mode: 'dark', place: 'z-10 justify-self-center' },
  { theme: 'Reyna', mode: 'light', place: 'justify-self-end mt-4' },
] as const

export function PictureStep({ revisit }: { revisit?: boolean }) {
  const navigate = useNavigate()
  return (
    <SignInStep
      title={t('Your profile picture')}
      lead={t('Press the circle to choose one, or keep the one we drew for you.')}
    >
      <Loaded query={useMe()}>
        {(me) => (
          <PictureForm me={me} submit={revisit ? t('Continue') : t('Done')} onDone={() => navigate('/CustomizeCard')} />
        )}
      </Loaded>
      {!revisit && (
        <LinkButton variant="quiet" to="/CustomizeCard">
          {t('Skip For Now')}
        </LinkButton>
      )}
    </SignInStep>
  )
}

export function CardStep() {
  return (
    <SignInStep
      title={t('Customize Your Esports Card')}
      lead={t('Add your games and ranks, and pick one of six themes.')}
      parent="/ProfilePicture"
    >
      <Loaded query={useMe()}>
        {(me) => (
          <div className="stack py-2">
            {SAMPLES.map(({ place, ...look }) => (
              <EsportsCard
                key={look.theme}
                className={`col-start-1 row-start-1 w-44 ${place}`}
                card={{ ...playerCard({ ...me, tagline: null, games: [], career: { games: [] } }, say), ...look }}
              />
            ))}
          </div>
        )}
      </Loaded>
      <LinkButton variant="primary" to="/Personalinfo">
        {t('Add Gaming Details')}
      </LinkButton>
      <FinishOnboardingButton variant="quiet">{t('Skip For Now')}</FinishOnboardingButton>
    </SignInStep>
  )
}
