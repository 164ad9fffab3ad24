import { ArrowLeft, Ellipsis, MessageCircle, SearchX, Ticket } from 'lucide-react'
import { api } from '#app/api.ts'
import { reload, usePages, useReloadEvery } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { passMessage, whatsAppLink } from '#rules/passes.ts'
import { consolePath } from '#rules/paths.ts'
import { Badge } from '#ui/badge.tsx'
import { buttonClass, LinkButton } from '#ui/button.tsx'
import { RowCard, Section } from '#ui/card.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { LOCALE, say, t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { Tabs, useChoice, useParam } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import { PassLink } from '../pass-links/pass-button.tsx'
import { ExportButton } from '../reports/export-button.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.ts'
import { EditContact } from './edit-contact.tsx'
import { MailPasses } from './mail-passes.tsx'

type ListedPass = Wire<'GET /tournaments/:id/passes'>['passes'][number]

const LIST = 'GET /tournaments/:id/passes'
const WHEN_EMPTY = {
  all: { title: t('No passes yet'), text: t('Each team that you add, and each typed squad, gets one with its slot.') },
  not_sent: { title: t('Nothing left to send'), text: t('Look under Not opened for the teams that need a reminder.') },
  not_opened: { title: t('No pass is waiting to be opened') },
}

export function PassesView({ tournament }: { tournament: Tournament }) {
  const [search, setSearch] = useParam('name')
  const show = useChoice('show', ['all', 'not_sent', 'not_opened'], 'all')
  const params = { id: tournament._id }
  const query = usePages(LIST, {
    params,
    query: { search: search || undefined, only: show === 'all' ? undefined : show },
  })
  const counts = query.data?.[0].counts
  useReloadEvery(!isOver(tournament) && 30, LIST)
  return (
    <Section
      title={t('Passes')}
      action={
        <LinkButton variant="quiet" icon={ArrowLeft} to={consolePath(tournament._id, 'entries')}>
          {t('All entries')}
        </LinkButton>
      }
    >
      <div className="stack items-start gap-3 lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-8">
        <div className="stack gap-3">
          <p className="text-muted text-sm">
            {tournament.headToHead
              ? t('A pass is a private link that shows a team its duels and their lobby codes.')
              : t('A pass is a private link that shows a team its slot, matches and room.')}
          </p>
          <div className="flex gap-2 *:grow">
            {!isOver(tournament) && <MailPasses id={tournament._id} />}
            <ExportButton tournament={tournament} lists={['passes']} />
          </div>
        </div>
        <div className="stack gap-3">
          <div className="stack gap-3 xl:grid-cols-[auto_minmax(0,1fr)]">
            <Tabs
              label={t('Show##filter')}
              look="chips"
              param="show"
              value={show}
              className="*:grow *:justify-center max-lg:*:px-1.5"
              options={{
                all: <Counted label={t('All')} count={counts?.all} />,
                not_sent: <Counted label={t('Not sent')} count={counts?.notSent} />,
                not_opened: <Counted label={t('Not opened')} count={counts?.notOpened} />,
              }}
            />
            <SearchBox label={t('Search teams')} value={search} onSearch={setSearch} />
          </div>
          <PagedRows
            query={query}
            rowsOf={(page) => page.passes}
            as={RowCard}
            empty={
              search ? (
                <Empty icon={SearchX} title={t('No team here has that name')} />
              ) : (
                <Empty icon={Ticket} {...WHEN_EMPTY[show]} />
              )
            }
          >
            {(pass) => <PassRow key={pass.entryId} pass={pass} tournament={tournament} />}
          </PagedRows>
        </div>
      </div>
    </Section>
  )
}

function Counted({ label, count }: { label: string; count?: number }) {
  return <>{`${label} ${count?.toLocaleString(LOCALE) ?? ''}`}</>
}

function PassRow({ pass, tournament }: { pass: ListedPass; tournament: Tournament }) {
  const { entryId: id, name, phone, email, token, url, sentAt, openedAt, checkedInAt } = pass
  const message = `${say(passMessage(name, tournament))}\n\n${url}`
  async function markSent(): Promise<void> {
    await api('POST /entries/:id/pass/sending', { params: { id }, body: { token } }).catch((error: Error) =>
      toast.error(error.message),
    )
    await reload(LIST)
  }
  return (
    <li className="flex items-center gap-1 py-2">
      <div className="stack min-w-0 flex-1 gap-1 lg:grid-cols-2 lg:items-center lg:gap-4">
        <div>
          <p className="font-semibold">{name}</p>
          <p className="text-muted text-sm">{phone ?? email ?? t('No contact')}</p>
        </div>
        <div className="flex flex-wrap gap-1">
          <Badge tone={sentAt ? 'link' : 'neutral'}>{sentAt ? t('Sent##pass') : t('Not sent')}</Badge>
          {(sentAt || openedAt) && (
            <Badge tone={openedAt ? 'success' : 'accent'}>{openedAt ? t('Opened##pass') : t('Not opened')}</Badge>
          )}
          {pass.unsubscribed && <Badge tone="accent">{t('Unsubscribed')}</Badge>}
          {checkedInAt && <Badge tone="success">{t('Checked in')}</Badge>}
        </div>
      </div>
      <a
        href={whatsAppLink(message, phone)}
        target="_blank"
        rel="noreferrer"
        aria-label={t('WhatsApp the pass to {team}', { team: name })}
        className={buttonClass()}
        onClick={() => void markSent()}
      >
        <MessageCircle size={18} className="max-lg:hidden" />
        WhatsApp
      </a>
      <span className="max-lg:hidden">
        <CopyButton what={t('the pass of {team}', { team: name })} text={url} />
      </span>
      <DialogButton
        variant="quiet"
        icon={Ellipsis}
        label={null}
        className="-mr-3"
        aria-label={t('Pass of {team}', { team: name })}
        title={t('Pass of {team}', { team: name })}
      >
        {() => (
          <>
            <PassLink entry={{ _id: id, name }} headToHead={tournament.headToHead} />
            {pass.invited && !isOver(tournament) && <EditContact entry={{ _id: id, name, phone, email }} />}
          </>
        )}
      </DialogButton>
    </li>
  )
}
