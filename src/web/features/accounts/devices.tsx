import { Monitor, Smartphone } from 'lucide-react'
import { logOut } from '#app/me.ts'
import { change, useCall } from '#app/queries.ts'
import { Button } from '#ui/button.tsx'
import { Card, Row, Rows, Section } from '#ui/card.tsx'
import { Loaded } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'

export function Devices() {
  async function signOut(id: string): Promise<void> {
    toast.success((await change('DELETE /sessions/:id', { params: { id } })).message)
  }
  return (
    <Section title="Signed-in devices">
      <Loaded query={useCall('GET /sessions', {})}>
        {(sessions) => (
          <Card className="py-2!">
            <Rows>
              {sessions.map(({ _id, device, handheld, current, activeAt }) => (
                <Row
                  key={_id}
                  picture={handheld ? <Smartphone className="text-muted" /> : <Monitor className="text-muted" />}
                  title={device}
                  detail={
                    current ? (
                      'This device'
                    ) : (
                      <>
                        Active <Time at={activeAt} />
                      </>
                    )
                  }
                >
                  <Button onClick={current ? logOut : () => signOut(_id)}>{current ? 'Logout' : 'Sign out'}</Button>
                </Row>
              ))}
            </Rows>
          </Card>
        )}
      </Loaded>
    </Section>
  )
}
