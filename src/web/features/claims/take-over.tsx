import { change, useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Game, Mode } from '#rules/games.ts'
import { Button } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { ShortSignIn } from '../accounts/short-sign-in.tsx'
import { InOtherTeam } from '../teams/in-other-team.tsx'
import { PlacePicker } from './place-picker.tsx'

interface Props {
  token: string
  name: string
  tournament: { game: Game; mode: Mode }
  onDone: () => unknown
}

/** Signs the holder of an invited team's pass in, and makes them its captain. */
export default function TakeOver({ token, name, tournament: { game, mode }, onDone }: Props) {
  const signedIn = Boolean(useUserId())
  const query = useCall('GET /pass/places', signedIn && { query: { token } })
  const squad = useCall('GET /squad', signedIn && { query: { game, mode } }).data

  async function takeOver(place?: string): Promise<void> {
    await change('POST /pass/takeover', { body: { token, place } })
    toast.success(t('You are the captain of {team}', { team: name }))
    await onDone()
  }

  return (
    <>
      <p className="text-muted">
        {t(
          'As its captain you get its alerts and its prize, change its line-up, and must check it in if the organizer asks for that.',
        )}
      </p>
      <p className="text-muted text-sm">{t("The organizer's admins see your phone and email.")}</p>
      <InOtherTeam game={game} squad={squad} />
      {signedIn ? (
        <Loaded query={query} skeleton={<Skeleton rows={2} />}>
          {(places) =>
            places.length === 0 ? (
              <Button variant="primary" onClick={() => takeOver()}>
                {t('Become the captain')}
              </Button>
            ) : (
              <>
                <h3 className="heading text-xl">{t('Which player are you?')}</h3>
                <PlacePicker game={game} places={places} onPick={({ key }) => takeOver(key)} />
                {places.length > 1 && (
                  <Button variant="quiet" onClick={() => takeOver()}>
                    {t('I manage the team, and do not play')}
                  </Button>
                )}
              </>
            )
          }
        </Loaded>
      ) : (
        <ShortSignIn submit={t('Send me a code')} />
      )}
    </>
  )
}
