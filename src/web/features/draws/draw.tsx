import { Ban, Clock, Shuffle } from 'lucide-react'
import { useState } from 'react'
import { useSearchParams } from 'react-router'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { groupCalls } from '#contract/groups.ts'
import { checkInWindow } from '#rules/check-in.ts'
import { DRAW_METHODS, DRAW_NAMES, type DrawMethod, drawSnake } from '#rules/draw.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { plainName } from '#rules/names.ts'
import { Button } from '#ui/button.tsx'
import { serverNow } from '#ui/clock.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { SelectField, TextArea } from '#ui/form/fields.tsx'
import { Form, useValue, type Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { DisputeClock } from '../disputes/dispute-clock.tsx'
import { UnevenPools } from '../matches/uneven-pools.tsx'
import { currentStage, type Stage, type Tournament } from '../tournaments/tournament.ts'
import { SeedingSeason } from './seeding-season.tsx'

type Preview = Wire<'GET /tournaments/:id/next-draw'>

interface Props {
  tournament: Tournament
  stage: Stage
}

const FIRST_SHOWN = 50

const HINTS: Values = {
  random: t('The seed is published, so anyone can repeat the draw.'),
  snake: t('In the order above, back and forth, so that the best are spread out.'),
}

const SEEDINGS: Record<DrawMethod, string> = {
  random: t('At random'),
  snake: t('By rank or order of entry'),
  manual: t('By hand'),
}
const SEEDING_HINTS: Values = {
  random: t('The draw is published, so anyone can repeat it.'),
  snake: t('In the order above. The first is seed 1.'),
}

export function DrawStage({ tournament, stage }: Props) {
  const firstLabel = isHeadToHead(stage) ? t('Make the draw') : t('Draw groups')
  return (
    <DialogButton
      variant="primary"
      icon={Shuffle}
      label={currentStage(tournament) ? t('Draw {stage}', { stage: stage.name }) : firstLabel}
      title={t('Draw {stage}?', { stage: stage.name })}
    >
      {(close) => <DrawDialog tournament={tournament} stage={stage} close={close} />}
    </DialogButton>
  )
}

const paragraphsOf = (text = '') =>
  text
    .split(/\n\s*\n/)
    .map((block) => block.split('\n').filter((line) => line.trim()))
    .filter((names) => names.length > 0)

function DrawDialog(props: Props & { close: () => void }) {
  const [seasonId, setSeasonId] = useState<string>()
  return (
    <>
      <SeedingSeason tournament={props.tournament} stage={props.stage} seasonId={seasonId} onPick={setSeasonId} />
      <DrawForm key={seasonId} {...props} seasonId={seasonId} />
    </>
  )
}

function DrawForm({ tournament, stage, seasonId, close }: Props & { seasonId?: string; close: () => void }) {
  const [, setSearch] = useSearchParams()
  const query = useCall('GET /tournaments/:id/next-draw', { params: { id: tournament._id }, query: { seasonId } })
  return (
    <Loaded query={query} skeleton={<Skeleton rows={2} />}>
      {(preview) => {
        const { entrants, fingerprint, pools, groups } = preview
        const ids = new Map(entrants.map(({ name, entryId }) => [plainName(name), entryId]))
        const isOneList = isHeadToHead(stage) && groups === 1
        const listsIn = (text?: string) => (isOneList ? [paragraphsOf(text).flat()] : paragraphsOf(text))
        const manualGroups = (values: Values) => (values.method === 'manual' ? listsIn(values.groups) : undefined)
        const suggested = drawSnake(
          entrants.map(({ name }) => name),
          pools ?? groups,
        )
        return (
          <Form
            schema={groupCalls['POST /admin/createGroup'].body}
            defaults={{
              method: seasonId ? 'snake' : stage.drawMethod,
              groups: suggested.map((names) => names.join('\n')).join('\n\n'),
            }}
            check={(values): Values => {
              const unknownName = manualGroups(values)
                ?.flat()
                .find((name) => !ids.has(plainName(name)))
              return unknownName ? { groups: t('{team} is not in this draw', { team: unknownName }) } : {}
            }}
            prepare={(values) => ({
              tournamentId: tournament._id,
              fingerprint,
              seasonId,
              method: values.method,
              groups: manualGroups(values)?.map((names) => names.map((name) => ids.get(plainName(name)))),
            })}
            submit={t('Draw now')}
            onSubmit={async (body) => {
              await change('POST /admin/createGroup', { body })
              close()
              setSearch({ tab: 'matches' })
            }}
          >
            <Consequences tournament={tournament} isOneList={isOneList} preview={preview} />
            <Entrants preview={preview} />
            {isHeadToHead(stage) ? (
              <SeedingFields isOneList={isOneList} />
            ) : (
              <DrawMethodFields hasPools={Boolean(pools)} />
            )}
          </Form>
        )
      }}
    </Loaded>
  )
}

function describeDraw({ entrants, groups, pools }: Preview, isOneList: boolean, ending?: Stage): string {
  const entries = entrants.length
  if (!ending) {
    if (isOneList) {
      return t('This closes registration and seeds {entries, plural, one {# entry} other {# entries}}.', { entries })
    }
    if (pools) {
      return t(
        'This closes registration and deals {entries, plural, one {# entry} other {# entries}} into {pools} pools.',
        { entries, pools },
      )
    }
    return t(
      'This closes registration and deals {entries, plural, one {# entry} other {# entries}} into {groups, plural, one {# group} other {# groups}}.',
      { entries, groups },
    )
  }
  const stage = ending.name
  if (isOneList) {
    return t('This ends {stage} and seeds {entries, plural, one {# entry} other {# entries}}.', { stage, entries })
  }
  if (pools) {
    return t('This ends {stage} and deals {entries, plural, one {# entry} other {# entries}} into {pools} pools.', {
      stage,
      entries,
      pools,
    })
  }
  return t(
    'This ends {stage} and deals {entries, plural, one {# entry} other {# entries}} into {groups, plural, one {# group} other {# groups}}.',
    { stage, entries, groups },
  )
}

function Consequences({
  tournament,
  isOneList,
  preview,
}: {
  tournament: Tournament
  /** The entries get seeds, in one group. */
  isOneList: boolean
  preview: Preview
}) {
  const { unplayedGroups, unevenPools, disputesCloseAt } = preview
  const current = currentStage(tournament)
  const heldSeats = useCall(
    'GET /tournaments/:id/entries',
    !current && { params: { id: tournament._id }, query: { status: 'held', limit: 1 } },
  ).data?.total
  const checkInAhead = !current && Number(checkInWindow(tournament)?.closesAt) > serverNow()
  const sentences = [
    describeDraw(preview, isOneList, current),
    heldSeats &&
      t('It releases {slots, plural, one {# slot} other {# slots}} still being paid for or on offer.', {
        slots: heldSeats,
      }),
    t('You can undo it until the first result.'),
  ]
  return (
    <>
      <p className="text-muted">{sentences.filter(Boolean).join(' ')}</p>
      {checkInAhead && (
        <Notice icon={Clock}>{t('Check-in has not closed. If you draw now, no-shows keep their slots.')}</Notice>
      )}
      {unplayedGroups.length > 0 && (
        <Notice icon={Ban}>
          {t('Nobody goes on from {groups}, whose matches are void.', { groups: unplayedGroups.join(', ') })}
        </Notice>
      )}
      <UnevenPools pools={unevenPools} />
      <DisputeClock closesAt={disputesCloseAt} />
    </>
  )
}

function Entrants({ preview: { entrants, skipping } }: { preview: Preview }) {
  const [all, setAll] = useState(false)
  const rows = [
    ...skipping.map((row) => ({ ...row, note: t('Straight to {stage}', { stage: row.stage }) })),
    ...entrants.map((row) => ({ ...row, note: row.via + (row.headStart ? `, +${row.headStart}` : '') })),
  ]
  return (
    <section
      aria-label={t('Who goes on')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a frame that can scroll must be reachable by keyboard
      tabIndex={0}
      className="stack max-h-52 overflow-y-auto rounded-md bg-raised px-3"
    >
      <ul className="divide-y divide-line text-sm">
        {rows.slice(0, all ? undefined : FIRST_SHOWN).map(({ entryId, name, note }) => (
          <li key={entryId} className="flex justify-between gap-3 py-2">
            <span className="min-w-0 font-medium">{name}</span>
            <span className="max-w-1/2 shrink-0 text-right text-muted">{note}</span>
          </li>
        ))}
      </ul>
      {!all && rows.length > FIRST_SHOWN && (
        <Button variant="quiet" onClick={() => setAll(true)}>
          {t('Show all {count}', { count: rows.length })}
        </Button>
      )}
    </section>
  )
}

function SeedingFields({ isOneList }: { isOneList: boolean }) {
  const method = useValue('method')
  return (
    <>
      <SelectField
        name="method"
        label={t('Seeds')}
        hint={SEEDING_HINTS[method]}
        options={DRAW_METHODS.map((value) => ({ value, label: SEEDINGS[value] }))}
      />
      {method === 'manual' && (
        <TextArea
          name="groups"
          label={t('The order of seeds')}
          rows={10}
          hint={
            isOneList
              ? t('One name to a line, with seed 1 first.')
              : t('One name to a line, with seed 1 first, and an empty line between groups.')
          }
        />
      )}
    </>
  )
}

function DrawMethodFields({ hasPools }: { hasPools: boolean }) {
  const method = useValue('method')
  return (
    <>
      <SelectField
        name="method"
        label={t('Draw##method')}
        hint={HINTS[method]}
        options={DRAW_METHODS.map((value) => ({ value, label: say(DRAW_NAMES[value]) }))}
      />
      {method === 'manual' && (
        <TextArea
          name="groups"
          label={hasPools ? t('The pools') : t('The groups')}
          rows={10}
          hint={
            hasPools
              ? t('One name to a line, in slot order, with an empty line between pools.')
              : t('One name to a line, in slot order, with an empty line between groups.')
          }
        />
      )}
    </>
  )
}
