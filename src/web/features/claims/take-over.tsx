import { change, useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { Button } from '#ui/button.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { ShortSignIn } from '../accounts/short-sign-in.tsx'
import { PlacePicker } from './place-picker.tsx'

interface Props {
  token: string
  name: string
  onDone: () => unknown
}

/** Signs the holder of an invited team's pass in, and makes them its captain. */
export default function TakeOver({ token, name, onDone }: Props) {
  const signedIn = Boolean(useUserId())
  const query = useCall('GET /pass/places', signedIn && { query: { token } })

  async function takeOver(place?: string): Promise<void> {
    await change('POST /pass/takeover', { body: { token, place } })
    toast.success(`You are the captain of ${name}`)
    await onDone()
  }

  return (
    <>
      <p className="text-muted">
        As its captain you get its alerts and its prize, change its line-up, and must check it in if the organizer asks
        for that.
      </p>
      {signedIn ? (
        <Loaded query={query} skeleton={<Skeleton rows={2} />}>
          {(places) =>
            places.length === 0 ? (
              <Button variant="primary" onClick={() => takeOver()}>
                Become the captain
              </Button>
            ) : (
              <>
                <h3 className="heading text-xl">Which player are you?</h3>
                <PlacePicker places={places} onPick={({ key }) => takeOver(key)} />
                {places.length > 1 && (
                  <Button variant="quiet" onClick={() => takeOver()}>
                    I manage the team, and do not play
                  </Button>
                )}
              </>
            )
          }
        </Loaded>
      ) : (
        <ShortSignIn submit="Send me a code" />
      )}
    </>
  )
}
