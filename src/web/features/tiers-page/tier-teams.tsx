import { ClipboardPaste, SearchX, Users } from 'lucide-react'
import { type ComponentProps, useState } from 'react'
import { change, usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { membersInput } from '#contract/tiers.ts'
import { strayLinkFaults, teamsIn } from '#rules/team-list.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Checkbox, SelectField, TextArea } from '#ui/form/fields.tsx'
import type { Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { say, t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { asOption } from '#ui/select.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { Tabs, useChoice, useParam } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import type { Ladder } from '../tiers/ladders.ts'

type Team = Wire<'GET /ladders/:id/members'>['teams'][number]

const PLAYED = 'played'

function place({ _id: id }: Ladder, body: Wire<'POST /ladders/:id/members', 'body'>) {
  return change('POST /ladders/:id/members', { params: { id }, body }).then(toast.answer)
}

/** A tier's teams, or all who have played here. A search looks through every tier. Ticks last from one to the next. */
export function TierTeams({ ladder }: { ladder: Ladder }) {
  const lists = { ...Object.fromEntries(ladder.tiers.map(({ _id, name }) => [_id, name])), [PLAYED]: t('Played here') }
  const list = useChoice('list', Object.keys(lists), ladder.tiers[0]?._id ?? PLAYED)
  const [search, setSearch] = useParam('search')
  const [picked, setPicked] = useState<string[]>([])
  const isPlayed = list === PLAYED
  const tierId = isPlayed || search ? undefined : list
  const query = usePages('GET /ladders/:id/members', {
    params: { id: ladder._id },
    query: { among: isPlayed ? 'played' : 'members', tierId, search: search || undefined },
  })
  const shown = query.data?.flatMap(({ teams }) => teams) ?? []
  const total = query.data?.[0].total ?? 0
  const isOpenTier = ladder.isBottomOpen && tierId === ladder.tiers.at(-1)?._id

  function pick(teams: Team[], isOn: boolean): void {
    const keys = teams.map(({ competitor }) => competitor)
    const others = picked.filter((key) => !keys.includes(key))
    setPicked(isOn ? [...others, ...keys] : others)
  }

  return (
    <div className="stack gap-3">
      <Tabs<string> label={t('Lists')} look="chips" param="list" value={list} options={lists} />
      <div className="flex gap-2">
        <SearchBox label={t('Search by name')} value={search} onSearch={setSearch} className="flex-1" />
        <PasteTeams key={list} ladder={ladder} tierId={isPlayed ? ladder.tiers[0]?._id : list} />
      </div>
      {isOpenTier && (
        <p className="text-muted text-sm">{t('Every team that is in no other tier is in this one too.')}</p>
      )}
      <Card className="stack py-2!">
        {shown.length > 0 && (
          <Checkbox
            checked={shown.every((team) => picked.includes(team.competitor))}
            onToggle={(isOn) => pick(shown, isOn)}
          >
            <span className="text-muted">
              {shown.length < total
                ? t('These {count} of {total} teams', { count: shown.length, total })
                : t('{count, plural, one {# team} other {# teams}}', { count: total })}
            </span>
          </Checkbox>
        )}
        <PagedRows
          query={query}
          as={Columns}
          rowsOf={(page) => page.teams}
          empty={<NoTeams isSearch={Boolean(search)} isPlayed={isPlayed} />}
        >
          {(team) => (
            <li key={team.competitor} className="flex items-center gap-2 [&>label]:min-w-0 [&>label]:flex-1">
              <Checkbox checked={picked.includes(team.competitor)} onToggle={(isOn) => pick([team], isOn)}>
                <bdi className="font-semibold">{team.name}</bdi>
                {team.isNameOnly && <span className="block text-muted text-xs">{t('Only a name')}</span>}
              </Checkbox>
              {!tierId && team.tierId && <TierBadge name={ladder.tiers.find(({ _id }) => _id === team.tierId)?.name} />}
            </li>
          )}
        </PagedRows>
      </Card>
      {shown.some(({ isNameOnly }) => isNameOnly) && (
        <p className="text-muted text-sm">
          {t(
            'A team that is only a name cannot take a slot by itself. Reserve or add that name in a lobby, and send its pass. Once its captain takes the entry over, their team has the tier.',
          )}
        </p>
      )}
      {picked.length > 0 && <MoveBar ladder={ladder} picked={picked} clear={() => setPicked([])} />}
    </div>
  )
}

function Columns(props: ComponentProps<'ul'>) {
  return <ul className="stack gap-x-8 *:border-line *:border-t lg:grid-cols-3" {...props} />
}

function TierBadge({ name }: { name?: string }) {
  return (
    <Badge>
      <span className="max-w-24 truncate">{name}</span>
    </Badge>
  )
}

function NoTeams({ isSearch, isPlayed }: { isSearch: boolean; isPlayed: boolean }) {
  const empty = isPlayed
    ? { title: t('Nobody has played here yet'), text: t('Teams appear here once they enter one of your events.') }
    : { title: t('No teams here yet'), text: t('Tick some under Played here, or paste their links or names.') }
  return (
    <div className="py-2">
      {isSearch ? (
        <Empty icon={SearchX} title={t('No such team')} text={t('Try a part of its name.')} />
      ) : (
        <Empty icon={Users} {...empty} />
      )}
    </div>
  )
}

function findFaults(values: Values): Values {
  const { teams } = strayLinkFaults('teams', values.teams)
  return teams ? { teams: say(teams) } : {}
}

function PasteTeams({ ladder, tierId = '' }: { ladder: Ladder; tierId?: string }) {
  return (
    <FormButton
      button={{ icon: ClipboardPaste, label: t('Add teams'), title: t('Add teams') }}
      schema={membersInput}
      defaults={{ tierId, teams: '' }}
      draft={`tier teams ${tierId}`}
      prepare={(values) => ({ tierId: values.tierId, teams: teamsIn(values.teams ?? '') })}
      check={findFaults}
      submit={t('Add them')}
      onSubmit={(body) => place(ladder, body)}
    >
      <SelectField name="tierId" label={t('Tier')} options={ladder.tiers.map(asOption)} />
      <TextArea
        name="teams"
        label={t('Teams')}
        rows={6}
        hint={t(
          'One to a line: the link to its page, or its name. A name alone does not let a team enter, so pick those that have an account under Played here.',
        )}
      />
    </FormButton>
  )
}

function MoveBar({ ladder, picked, clear }: { ladder: Ladder; picked: string[]; clear: () => void }) {
  const teams = picked.map((competitor) => ({ competitor }))
  const moveTo = (tierId: string | null) => place(ladder, { tierId, teams }).then(clear)
  const move = t('Move {count, plural, one {# team} other {# teams}}', { count: picked.length })
  return (
    <div className="sticky bottom-20 z-10 flex gap-2 rounded-md border border-edge bg-raised p-2 lg:bottom-4 lg:w-96 lg:justify-self-end">
      <Button variant="quiet" onClick={clear}>
        {t('Clear')}
      </Button>
      <DialogButton variant="primary" className="flex-1" label={move} title={move}>
        {() => (
          <>
            <p className="text-muted">{t('They are told, and keep the slots that they have taken.')}</p>
            {ladder.tiers.map(({ _id, name }) => (
              <Button key={_id} onClick={() => moveTo(_id)}>
                {t('To {tier}', { tier: name })}
              </Button>
            ))}
            <Button variant="quiet" onClick={() => moveTo(null)}>
              {t('Take out of the tiers')}
            </Button>
          </>
        )}
      </DialogButton>
    </div>
  )
}
