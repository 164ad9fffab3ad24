import { CircleCheck, Link2Off } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { useParams } from 'react-router'
import { isRefusal } from '#app/api.ts'
import { isNotFound } from '#app/not-found.tsx'
import { LogInLink, Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { publicPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Button, LinkButton } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { rich, say, t } from '#ui/language.tsx'
import { Empty, Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { TournamentBadges } from '../tournaments/facts.tsx'
import { type Place, PlacePicker } from './place-picker.tsx'

const ShortSignIn = lazy(async () => ({ default: (await import('../accounts/short-sign-in.tsx')).ShortSignIn }))
const PushOffer = lazy(async () => ({ default: (await import('../notifications/push.tsx')).PushOffer }))

type Claim = Wire<'GET /claim'>

/** Where a captain's link leads: each team-mate says which of the typed players they are. */
export function ClaimPage() {
  const { slug = '' } = useParams()
  const [code] = useParam('code')
  const query = useCall('GET /claim', code && { query: { code } })
  return (
    <Page title={t('Claim your place')} narrow>
      {!code || isNotFound(query.error) ? (
        <Empty icon={Link2Off} title={t('This link does not work')} text={say(refusalMessage('claim_link_dead'))}>
          <LinkButton to={publicPath(slug)}>{t('Open the tournament')}</LinkButton>
        </Empty>
      ) : (
        <Loaded query={query} skeleton={<Skeleton className="h-24" />}>
          {(claim) => (
            <>
              <Heading claim={claim} />
              <Card className="stack gap-3">
                <Suspense fallback={<Skeleton />}>
                  <Steps claim={claim} code={code} />
                </Suspense>
              </Card>
            </>
          )}
        </Loaded>
      )}
    </Page>
  )
}

function Heading({ claim: { tournament, entry } }: { claim: Claim }) {
  return (
    <div className="stack gap-3">
      <TournamentBadges tournament={tournament} />
      <div className="flex items-center gap-3">
        <Picture kind="logo" name={entry.name} url={entry.logoUrl} className="size-14" />
        <div className="min-w-0">
          <h2 className="heading text-3xl">{entry.name}</h2>
          <p className="text-muted text-sm">
            {tournament.name} · <Time at={tournament.startsAt} />
          </p>
        </div>
      </div>
    </div>
  )
}

function Steps({ claim, code }: { claim: Claim; code: string }) {
  const userId = useUserId()
  // In the address, so that it is still there after the code has been read in another app.
  const [pickedKey, setPickedKey] = useParam('place')
  const picked = claim.places.find(({ key }) => key === pickedKey)
  const own = claim.places.find(({ state }) => state === 'own')

  async function take({ key }: Place): Promise<void> {
    const claim = () => change('POST /claim', { body: { code, place: key } })
    // It is safe to repeat, and only the answer may have been lost.
    await claim()
      .catch((error) => (isRefusal('no_answer', error) ? claim() : Promise.reject(error)))
      .finally(() => setPickedKey(''))
  }

  if (own && userId) return <Claimed claim={claim} own={own} userId={userId} />
  if (picked && !userId) {
    return (
      <>
        <h3 className="heading text-2xl">
          {rich('Claim the place of {player}', { player: <bdi>{picked.inGameName}</bdi> })}
        </h3>
        <ShortSignIn
          submit={t('Send me a code')}
          onSignedIn={() => take(picked).catch((error) => toast.error(error.message))}
        />
        <Button variant="quiet" onClick={() => setPickedKey('')}>
          {t('I am another player')}
        </Button>
      </>
    )
  }
  const gain = claim.tournament.headToHead
    ? t('Claim your place to get the lobby code and alerts on this phone, and these duels in your career.')
    : t('Claim your place to get the room ID and alerts on this phone, and these matches in your career.')
  const anyFree = claim.places.some(({ state }) => state === 'free')
  return (
    <>
      <h3 className="heading text-2xl">{anyFree ? t('Which player are you?') : t('Every place is claimed')}</h3>
      <p className="text-muted text-sm">
        {anyFree ? gain : t('If someone else has yours, ask your captain to undo that.')}
      </p>
      <PlacePicker
        game={claim.tournament.game}
        places={claim.places}
        onPick={userId ? take : ({ key }) => setPickedKey(key)}
      />
      {!userId && <LogInLink variant="quiet">{t('Claimed yours already? Log in')}</LogInLink>}
    </>
  )
}

function Claimed({ claim: { entry, tournament, places }, own, userId }: { claim: Claim; own: Place; userId: string }) {
  const giveBack = () => change('DELETE /entries/:id/claims/:userId', { params: { id: entry._id, userId } })
  return (
    <>
      <Notice tone="success" icon={CircleCheck}>
        {rich('You play for {team} as {player}.', {
          team: entry.name,
          player: <bdi className="font-semibold">{own.inGameName}</bdi>,
        })}
        <p className="text-muted">
          {tournament.headToHead
            ? t("Your next duel comes on Home and on the tournament's page.")
            : t("Your room ID comes on Home and on the tournament's page.")}
        </p>
      </Notice>
      <PushOffer />
      <PlacePicker game={tournament.game} places={places} />
      <LinkButton variant="primary" to={publicPath(tournament.slug)}>
        {t('Open the tournament')}
      </LinkButton>
      {own.claimed && (
        <Button variant="quiet" onClick={giveBack}>
          {t('That is not me')}
        </Button>
      )}
    </>
  )
}
