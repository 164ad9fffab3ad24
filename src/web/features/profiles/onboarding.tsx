import { useNavigate } from 'react-router'
import { useMe } from '#app/me.ts'
import { FinishOnboardingButton } from '#app/page.tsx'
import { playerCard } from '#rules/cards.ts'
import { EsportsCard } from '#ui/artwork/esports-card.tsx'
import { LinkButton } from '#ui/button.tsx'
import { Loaded } from '#ui/states.tsx'
import { SignInStep } from '../accounts/sign-in-layout.tsx'
import { PictureForm } from './picture-form.tsx'

const SAMPLES = [
  { theme: 'KATANA', mode: 'dark' },
  { theme: 'BLUE', mode: 'dark' },
  { theme: 'Reyna', mode: 'light' },
] as const

export function PictureStep({ revisit }: { revisit?: boolean }) {
  const navigate = useNavigate()
  return (
    <SignInStep title="Your profile picture" lead="Press the circle to choose one, or keep the one we drew for you.">
      <Loaded query={useMe()}>
        {(me) => (
          <PictureForm me={me} submit={revisit ? 'Continue' : 'Done'} onDone={() => navigate('/CustomizeCard')} />
        )}
      </Loaded>
      {!revisit && (
        <LinkButton variant="quiet" to="/CustomizeCard">
          Skip For Now
        </LinkButton>
      )}
    </SignInStep>
  )
}

export function CardStep() {
  return (
    <SignInStep
      title="Customize Your Esports Card"
      lead="Add your games and ranks, and pick one of six themes."
      parent="/ProfilePicture"
    >
      <Loaded query={useMe()}>
        {(me) => (
          <div className="grid grid-cols-3 items-center gap-2 py-2">
            {SAMPLES.map((look) => (
              <EsportsCard
                key={look.theme}
                card={{ ...playerCard({ ...me, games: [], career: { games: [] } }), ...look }}
              />
            ))}
          </div>
        )}
      </Loaded>
      <LinkButton variant="primary" to="/Personalinfo">
        Add Gaming Details
      </LinkButton>
      <FinishOnboardingButton variant="quiet">Skip For Now</FinishOnboardingButton>
    </SignInStep>
  )
}
