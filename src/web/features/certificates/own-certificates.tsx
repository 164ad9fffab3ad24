import { Award, Pencil } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { realNameInput } from '#contract/certificates.ts'
import { Rows } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'
import { type Certificate, CertificateRow } from './certificate-row.tsx'

/** The viewer's account in a tournament, or a pass, which stands for its players who have no account. */
export type Owner = { tournamentId: string; token?: undefined } | { token: string; tournamentId?: undefined }

const ON_A_PASS = t("A player who has an account gets theirs on the tournament's page, once logged in.")

export default function OwnCertificates({ tournamentId = '', token }: Owner) {
  const params = { id: tournamentId }
  const ofAccount = useCall('GET /tournaments/:id/own-certificates', !token && { params })
  const ofPass = useCall('GET /pass/certificates', token && { query: { token } })

  function saveName({ key }: Certificate, realName: string) {
    if (token) return change('PUT /pass/certificates/name', { body: { token, key, realName } })
    return change('PUT /tournaments/:id/own-certificates/name', { params, body: { realName } })
  }

  const whyNone = token ? ON_A_PASS : t('It is for the line-up of a team that played and was not disqualified.')
  return (
    <Loaded query={token ? ofPass : ofAccount} skeleton={<Skeleton rows={1} className="h-14" />}>
      {(certificates) =>
        certificates.length === 0 ? (
          <Empty icon={Award} title={t('No certificate here')} text={whyNone} />
        ) : (
          <>
            <Rows>
              {certificates.map((certificate) => (
                <CertificateRow key={certificate.key} certificate={certificate}>
                  {certificate.mayBeNamed && <NameButton certificate={certificate} save={saveName} />}
                </CertificateRow>
              ))}
            </Rows>
            {certificates.some(({ realName, mayBeNamed }) => realName && !mayBeNamed) && (
              <p className="text-muted text-sm">{t('If a name is wrong, ask the organizer to clear it.')}</p>
            )}
            {token && <p className="text-muted text-sm">{ON_A_PASS}</p>}
          </>
        )
      }
    </Loaded>
  )
}

interface NameProps {
  certificate: Certificate
  save: (certificate: Certificate, realName: string) => Promise<unknown>
}

function NameButton({ certificate, save }: NameProps) {
  const { realName, playedAs } = certificate
  const label = realName ? t('Correct the name') : t('Add the real name')
  const fullLabel = realName
    ? t('Correct the name of {player}', { player: playedAs })
    : t('Add the real name of {player}', { player: playedAs })
  return (
    <DialogButton
      icon={Pencil}
      label={label}
      aria-label={fullLabel}
      title={t('Real name of {player}', { player: playedAs })}
    >
      {(close) => (
        <Form
          schema={realNameInput}
          defaults={{ realName: realName ?? '' }}
          submit={t('Save the name')}
          onSubmit={(body) => save(certificate, body.realName).then(close)}
        >
          <TextField
            name="realName"
            label={t('Full name')}
            autoComplete="name"
            hint={t('As it is on the college ID.')}
          />
          <p className="text-muted text-sm">
            {t(
              'It can be corrected for one hour after it is first saved. The organizer sees it, and so does anyone who is shown the certificate.',
            )}
          </p>
        </Form>
      )}
    </DialogButton>
  )
}
