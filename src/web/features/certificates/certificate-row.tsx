import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { request } from '#app/api.ts'
import type { Wire } from '#contract/calls.ts'
import { describeResult } from '#rules/certificates.ts'
import { Button } from '#ui/button.tsx'
import { Row } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { download } from '#ui/share.tsx'

export type Certificate = Wire<'GET /pass/certificates'>[number]

export async function savePdf(answer: Response, name: string): Promise<void> {
  download(new File([await answer.blob()], `${name}.pdf`, { type: 'application/pdf' }))
}

/** `children` are the buttons before Download. */
export function CertificateRow({ certificate, children }: { certificate: Certificate; children?: ReactNode }) {
  const { code, realName, playedAs, team, event } = certificate
  const name = realName ?? playedAs
  const details = [say(describeResult(certificate)), realName && playedAs, team].filter(Boolean)
  const save = async () => savePdf(await request('GET /certificate.pdf', { query: { code } }), `${name} - ${event}`)
  return (
    <Row wide={Boolean(children)} title={name} detail={details.join(' · ')}>
      {children}
      <Button icon={Download} aria-label={t('Download the certificate of {name}', { name })} onClick={save}>
        {t('Download')}
      </Button>
    </Row>
  )
}
