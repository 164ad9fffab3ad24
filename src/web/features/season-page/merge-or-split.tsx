import { Info, Merge, SearchX, Split } from 'lucide-react'
import { useState } from 'react'
import { change, usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { Button } from '#ui/button.tsx'
import { Row } from '#ui/card.tsx'
import { shortDateOf } from '#ui/days.ts'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { Checkbox } from '#ui/form/fields.tsx'
import { rich, t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, Notice, PagedRows } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { Season } from '../seasons/season.ts'
import { wordsOf } from './words.ts'

const IN_A_PAGE = 10
const EVERYWHERE = t("This holds in all of your organization's seasons, weekly tables and tiers.")

interface Props {
  season: Season
  team: Wire<'GET /seasons/:id/teams/:entryId'>
  onDone: () => void
}

/** For the staff, where the table has taken one team for two, or two for one. */
export default function MergeOrSplit(props: Props) {
  const { name, shares } = props.team
  return (
    <div className="flex gap-2 *:grow">
      <DialogButton icon={Merge} label={t('Merge')} title={t('Merge {name}', { name })}>
        {() => <MergeWith {...props} />}
      </DialogButton>
      {shares.length > 1 && (
        <DialogButton icon={Split} label={t('Split')} title={t('Split {name}', { name })}>
          {() => <SplitOff {...props} />}
        </DialogButton>
      )}
    </div>
  )
}

function MergeWith({ season, team, onDone }: Props) {
  const words = wordsOf(season)
  const params = { id: season._id }
  const [search, setSearch] = useState('')
  const query = usePages('GET /seasons/:id/standings', {
    params,
    query: { search: search || undefined, limit: IN_A_PAGE },
  })
  async function merge(otherEntryId: string): Promise<void> {
    await change('POST /seasons/:id/merges', { params, body: { entryIds: [team.entryId, otherEntryId] } })
    toast.success(words.merged)
    onDone()
  }
  return (
    <>
      <p className="text-muted">{words.askOtherName}</p>
      <SearchBox label={t('Search for the other name')} value={search} onSearch={setSearch} />
      <PagedRows
        query={query}
        rowsOf={(page) => page.rows.filter(({ entryId }) => entryId !== team.entryId)}
        empty={<Empty icon={SearchX} title={t('Nobody else by that name')} />}
      >
        {({ entryId, name, rank, events }) => (
          <Row
            key={entryId}
            title={<bdi>{name}</bdi>}
            detail={t('Rank {rank} · {events, plural, one {# event} other {# events}}', { rank, events })}
          >
            <ConfirmButton
              label={t('Merge')}
              aria-label={t('Merge with {name}', { name })}
              title={words.askToMerge}
              consequence={t(
                '{team} and {name} get one row, with the events of both. {everywhere} You can split them again.',
                { team: team.name, name, everywhere: EVERYWHERE },
              )}
              confirm={t('Merge now')}
              onConfirm={() => merge(entryId)}
            />
          </Row>
        )}
      </PagedRows>
    </>
  )
}

function SplitOff({ season, team, onDone }: Props) {
  const words = wordsOf(season)
  const [picked, setPicked] = useState<string[]>([])
  const entryIds = team.shares.map(({ entryId }) => entryId).filter((entryId) => picked.includes(entryId))
  async function split(): Promise<void> {
    await change('POST /seasons/:id/splits', { params: { id: season._id }, body: { entryIds } })
    toast.success(words.split)
    onDone()
  }
  function whyNot(): string | undefined {
    if (entryIds.length === 0) return t('Tick at least one event.')
    return entryIds.length === team.shares.length ? words.leaveOne : undefined
  }
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-2 text-muted">{words.askToSplit}</legend>
        {team.shares.map(({ entryId, event, playedAs }) => (
          <Checkbox
            key={entryId}
            checked={picked.includes(entryId)}
            onToggle={(isOn) => setPicked(isOn ? [...picked, entryId] : picked.filter((other) => other !== entryId))}
          >
            {event.name}
            <span className="block text-muted text-sm">
              {shortDateOf(event.startsAt)} · {rich('Played as {name}', { name: <bdi>{playedAs}</bdi> })}
            </span>
          </Checkbox>
        ))}
      </fieldset>
      <Notice icon={Info}>{EVERYWHERE}</Notice>
      <Button variant="primary" whyNot={whyNot()} onClick={split}>
        {t('Split now')}
      </Button>
    </>
  )
}
