import { CheckCheck, Ticket } from 'lucide-react'
import { useState } from 'react'
import { change, useCall, usePages, useReloadEvery } from '#app/queries.ts'
import { ENTRY_KINDS } from '#contract/entries.ts'
import { LinkButton } from '#ui/button.tsx'
import { Card, Section } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { Checkbox } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Picker } from '#ui/select.tsx'
import { useChoice, useParam } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import { BanMark } from '../bans/ban-mark.tsx'
import { EntryRows } from '../entries/entry-list.tsx'
import { InviteTeams } from '../entries/invite-teams.tsx'
import { ExportButton } from '../reports/export-button.tsx'
import { SeatsTaken, wildCardOffer } from '../tournaments/facts.tsx'
import { joinableStagesOf } from '../tournaments/joinable-stages.ts'
import { currentStage, isOver, type Tournament } from '../tournaments/tournament.ts'
import { LinkedPicture } from './answer-picture.tsx'
import { EntryDetails } from './entry-details.tsx'
import { EntryMenu } from './entry-menu.tsx'
import { PassesView } from './passes-view.tsx'

const FILTERS = {
  '': t('All entries'),
  confirmed: t('Confirmed'),
  pending: t('To approve'),
  not_checked_in: t('Not checked in'),
  held: t('Paying'),
  waitlisted: t('Waiting##on the waiting list'),
  invited: t('Invited'),
  wild_card: t('Wild cards'),
  withdrawn: t('Withdrawn or rejected'),
  disqualified: t('Disqualified'),
}

export function EntriesTab({ tournament }: { tournament: Tournament }) {
  const [view] = useParam('view')
  return view === 'passes' ? <PassesView tournament={tournament} /> : <EntriesView tournament={tournament} />
}

function EntriesView({ tournament }: { tournament: Tournament }) {
  const params = { id: tournament._id }
  const [search, setSearch] = useParam('name')
  const [, setShow] = useParam('show')
  const show = useChoice('show', Object.keys(FILTERS), '')
  // On a phone, a link to some of the entries opens on them. Picking another filter must not move the list.
  const [cameFiltered] = useState(Boolean(show))
  const listFirst = cameFiltered || Boolean(currentStage(tournament))
  const filterBy = ENTRY_KINDS.some((kind) => kind === show) ? 'only' : 'status'
  const filter = { search: search || undefined, [filterBy]: show || undefined }
  const entries = usePages('GET /tournaments/:id/entry-forms', { params, query: filter })
  const isFiltered = Boolean(search || show)
  // Until the list has come, the slots say what to expect.
  const hasNoEntries = !isFiltered && (entries.data?.[0].entries.length ?? tournament.slotsTaken) === 0
  const [details, setDetails] = useParam('details')
  const pending =
    useCall('GET /tournaments/:id/overview', tournament.needsApproval && { params }).data?.pendingEntries ?? 0
  const joinableStages = joinableStagesOf(tournament)
  useReloadEvery(
    tournament.status === 'registration' && 10,
    'GET /tournaments/:id',
    'GET /tournaments/:id/entry-forms',
    'GET /tournaments/:id/overview',
  )
  return (
    <div className="stack items-start gap-6 lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-8">
      <Section title={t('Slots')} className={listFirst ? 'max-lg:order-last' : undefined}>
        <Card className="stack gap-4">
          <SeatsTaken tournament={tournament} />
          {tournament.wildCardEntryStatus && <p className="text-muted text-sm">{wildCardOffer(tournament)}</p>}
          {joinableStages.length > 0 && !isOver(tournament) && (
            <InviteTeams id={tournament._id} stages={joinableStages} />
          )}
        </Card>
      </Section>
      <Section
        title={t('Entries')}
        className={listFirst ? undefined : 'content-start max-lg:min-h-[75dvh]'}
        action={
          <div className="flex gap-2">
            <LinkButton icon={Ticket} to="?tab=entries&view=passes">
              {t('Passes')}
            </LinkButton>
            <ExportButton tournament={tournament} lists={['entries']} />
          </div>
        }
      >
        {!hasNoEntries && (
          <div className="grid grid-cols-[4fr_3fr] items-end gap-2 lg:gap-4">
            <SearchBox label={t('Search entries')} value={search} onSearch={setSearch} />
            <Picker
              label={t('Show##filter')}
              value={show}
              onPick={setShow}
              options={Object.entries(FILTERS).map(([value, label]) => ({ value, label }))}
            />
          </div>
        )}
        {pending > 1 && (
          <ConfirmButton
            icon={CheckCheck}
            label={t('Approve all {count}', { count: pending })}
            title={t('Approve every entry?')}
            consequence={t('All that await approval are told that they are in. You can still reject one later.')}
            confirm={t('Approve all')}
            onConfirm={() => change('POST /tournaments/:id/approvals', { params, body: {} }).then(toast.answer)}
          />
        )}
        {!hasNoEntries && (
          <Checkbox checked={Boolean(details)} onToggle={(isOn) => setDetails(isOn ? 'all' : '')}>
            {t('Show all players, answers and contacts')}
          </Checkbox>
        )}
        <Card className="stack gap-3 py-2!">
          <EntryRows
            tournament={tournament}
            query={entries}
            isFiltered={isFiltered}
            below={(entry) => (
              <>
                {entry.ban && <BanMark ban={entry.ban} entryName={entry.name} />}
                {(details || entry.pending) && <EntryDetails entry={entry} />}
              </>
            )}
            action={(entry) => <EntryMenu tournament={tournament} entry={entry} />}
          />
        </Card>
      </Section>
      <LinkedPicture />
    </div>
  )
}
