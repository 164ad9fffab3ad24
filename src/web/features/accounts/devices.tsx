import { Monitor, Smartphone } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { Button } from '#ui/button.tsx'
import { Row, Rows, Section } from '#ui/card.tsx'
import { rich, t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'

export function Devices() {
  const signOut = (id: string) => change('DELETE /sessions/:id', { params: { id } }).then(toast.answer)
  return (
    <Section title={t('Signed-in devices')}>
      <Loaded query={useCall('GET /sessions', {})}>
        {(sessions) => (
          <Rows>
            {sessions.map(({ _id, device, handheld, current, activeAt }) => (
              <Row
                key={_id}
                picture={handheld ? <Smartphone className="text-muted" /> : <Monitor className="text-muted" />}
                title={device}
                detail={current ? t('This device') : rich('Active {time}', { time: <Time at={activeAt} /> })}
              >
                {!current && <Button onClick={() => signOut(_id)}>{t('Sign out')}</Button>}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  )
}
