import { Award, Download, Eraser } from 'lucide-react'
import { useState } from 'react'
import { request } from '#app/api.ts'
import { change, useCall } from '#app/queries.ts'
import { Button } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { type Certificate, CertificateRow, savePdf } from './certificate-row.tsx'

interface Props {
  tournament: { _id: string; slug: string }
}

/** A file of thousands may wait for others, and then has to come down a weak signal. */
const WAIT_MS = 20 * 60_000

export function AllCertificates({ tournament }: Props) {
  return (
    <DialogButton icon={Award} label={t('Certificates')} title={t('Certificates')}>
      {() => <Downloads tournament={tournament} />}
    </DialogButton>
  )
}

function Downloads({ tournament: { _id: id, slug } }: Props) {
  const params = { id }
  const [search, setSearch] = useState('')
  const found = useCall('GET /tournaments/:id/certificates', search && { params, query: { search } })

  async function save(only?: 'places'): Promise<void> {
    const signal = AbortSignal.timeout(WAIT_MS)
    const answer = await request('GET /tournaments/:id/certificates.pdf', { params, query: { only }, signal })
    await savePdf(answer, only ? `${slug}-top-certificates` : `${slug}-certificates`)
  }

  return (
    <>
      <p className="text-muted text-sm">
        {t(
          "One PDF, with a page for each player. A large event can take a minute. Players get their own on the tournament's page or their pass, where they can add their real name.",
        )}
      </p>
      <div className="grid grid-cols-2 gap-3">
        <Button variant="primary" icon={Download} onClick={() => save()}>
          {t('Everyone')}
        </Button>
        <Button icon={Download} onClick={() => save('places')}>
          {t('Top places')}
        </Button>
      </div>
      <SearchBox label={t('Find a player or a team')} value={search} onSearch={setSearch} />
      {search && (
        <Loaded query={found} skeleton={<Skeleton rows={1} className="h-14" />}>
          {(certificates) =>
            certificates.length === 0 ? (
              <p className="text-muted text-sm">{t('Nobody of that name has a certificate.')}</p>
            ) : (
              <Rows>
                {certificates.map((certificate) => (
                  <CertificateRow key={certificate.key} certificate={certificate}>
                    {certificate.realName && <ClearName certificate={certificate} />}
                  </CertificateRow>
                ))}
              </Rows>
            )
          }
        </Loaded>
      )}
    </>
  )
}

function ClearName({ certificate: { entryId, key, realName, playedAs } }: { certificate: Certificate }) {
  return (
    <ConfirmButton
      icon={Eraser}
      label={t('Clear the name')}
      title={t('Clear the name {name}?', { name: realName ?? '' })}
      consequence={t('Certificates that were printed with it stop being valid, and {player} can give a name again.', {
        player: playedAs,
      })}
      confirm={t('Clear it')}
      onConfirm={() => change('DELETE /entries/:id/certificate-name', { params: { id: entryId }, query: { key } })}
    />
  )
}
