import clsx from 'clsx'
import { BadgeCheck, Ban, Hourglass, SearchX, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useParams } from 'react-router'
import { isRefusal } from '#app/api.ts'
import { Page } from '#app/page.tsx'
import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { describeResult, readCode, spacedCode } from '#rules/certificates.ts'
import { organizationPath, publicPath } from '#rules/paths.ts'
import { TextLink } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'

type Checked = Wire<'GET /certificate'>

const VERDICTS = {
  valid: {
    icon: BadgeCheck,
    colour: 'text-success',
    title: t('This certificate is valid'),
    text: t("It matches the organizer's results today. Check that the paper says the same as this page."),
  },
  being_corrected: {
    icon: Hourglass,
    colour: 'text-accent',
    title: t('The results are being corrected'),
    text: t('The organizer has reopened this tournament. Check again once it is finished.'),
  },
  changed: {
    icon: TriangleAlert,
    colour: 'text-accent',
    title: t('This has changed since it was printed'),
    text: t('Do not accept this copy. This page shows what is true today, and the player can download a new one.'),
  },
  withdrawn: {
    icon: Ban,
    colour: 'text-live',
    title: t('This certificate is withdrawn'),
    text: t(
      "It is no longer valid. That follows a disqualification, a correction, a cancellation or the deletion of the player's account.",
    ),
  },
}

/** Where a certificate's QR code leads. */
export function CertificatePage() {
  const { code = '' } = useParams()
  const query = useCall('GET /certificate', { query: { code } })
  const isUnknown = isRefusal('certificate_unknown', query.error) || isRefusal('invalid_input', query.error)
  return (
    <Page title={t('Certificate')}>
      <div className="stack mx-auto w-full max-w-2xl gap-4">
        {isUnknown ? (
          <Empty
            icon={SearchX}
            title={t('No certificate has this code')}
            text={t('Check the address against the paper.')}
          />
        ) : (
          <Loaded query={query} skeleton={<Skeleton rows={2} className="h-40" />}>
            {(checked) => <Content checked={checked} code={code} />}
          </Loaded>
        )}
      </div>
    </Page>
  )
}

function Content({ checked, code }: { checked: Checked; code: string }) {
  const { state, changed, today, tournament, organization } = checked
  const { icon: Icon, colour, title, text } = VERDICTS[state]
  return (
    <>
      <Card className="flex gap-4">
        <Icon size={40} strokeWidth={1.5} className={clsx('shrink-0', colour)} />
        <div className="stack min-w-0 gap-1">
          <h2 className={clsx('heading text-2xl lg:text-3xl', colour)}>{title}</h2>
          <p className="text-muted text-sm">{text}</p>
        </div>
      </Card>
      <Card className="py-1!">
        <dl className="divide-y divide-line">
          {today?.realName && (
            <Fact label={t('Name')} note={t('Given by the player or their team. We do not check IDs.')}>
              {today.realName}
            </Fact>
          )}
          {today && (
            <Fact
              label={t('Played as')}
              note={changed.includes('name') && t('The name on the paper is no longer valid.')}
              warns
            >
              {today.playedAs}
            </Fact>
          )}
          {today?.team && (
            <Fact
              label={today.substitute ? t('Substitute for') : t('Team')}
              note={changed.includes('team') && CHANGED}
              warns
            >
              {today.team}
            </Fact>
          )}
          {today && (
            <Fact label={t('Result')} note={changed.includes('place') && CHANGED} warns>
              {say(describeResult(today))}
            </Fact>
          )}
          <Fact label={t('Event')} note={changed.includes('event') && CHANGED} warns>
            <TextLink to={publicPath(tournament.slug)}>{tournament.name}</TextLink>
          </Fact>
          <Fact label={t('Game')}>{tournament.game}</Fact>
          <Fact label={t('Date')}>{tournament.date}</Fact>
          <Fact label={t('Organizer')}>
            <TextLink to={organizationPath(organization.slug)}>{organization.name}</TextLink>
          </Fact>
          <Fact label={t('Code')}>{spacedCode(readCode(code))}</Fact>
        </dl>
      </Card>
    </>
  )
}

const CHANGED = t('Changed since it was printed.')

interface FactProps {
  label: string
  note?: string | false
  warns?: boolean
  children: ReactNode
}

function Fact({ label, note, warns, children }: FactProps) {
  return (
    <div className="grid min-h-12 grid-cols-[6rem_minmax(0,1fr)] items-center gap-3 lg:grid-cols-[10rem_minmax(0,1fr)]">
      <dt className="text-muted text-sm">{label}</dt>
      <dd className="py-2 font-semibold">
        {children}
        {note && <p className={clsx('font-normal text-sm', warns ? 'text-accent' : 'text-muted')}>{note}</p>}
      </dd>
    </div>
  )
}
