import { useQuery } from '@tanstack/react-query'
import { Undo2 } from 'lucide-react'
import type { KeyboardEvent } from 'react'
import { useNavigate, useParams } from 'react-router'
import { change, useCall } from '#app/queries.ts'
import { resultCalls } from '#contract/results.ts'
import { twoDigits } from '#rules/draw.ts'
import { GAMES, LINEUP_SIZE } from '#rules/games.ts'
import { findDoubts, findResultFaults } from '#rules/results.ts'
import { pointsForPlace } from '#rules/scoring.ts'
import { CARD, Section } from '#ui/card.tsx'
import { serverNow } from '#ui/clock.ts'
import { ConfirmButton, useQuestion } from '#ui/dialog.tsx'
import { Digits } from '#ui/digits.tsx'
import { useField } from '#ui/form/fields.tsx'
import { asNumber, Form, type Values } from '#ui/form/form.tsx'
import { CONTROL } from '#ui/select.tsx'
import { Loaded } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { type Group, type Match, roomsQuery, useGroup } from '../matches/queries.ts'
import { currentStage, type Tournament } from '../tournaments/tournament.tsx'
import { StaffFrame } from './staff-frame.tsx'

const GRID =
  'grid grid-cols-[1.5rem_minmax(0,1fr)_3.5rem_3.5rem_2rem] items-center gap-x-2 px-3 lg:grid-cols-[2rem_minmax(0,1fr)_5rem_5rem_3rem] lg:px-5'

export function ResultPage() {
  return (
    <StaffFrame title="Match result" narrow>
      {(tournament) => <Result tournament={tournament} />}
    </StaffFrame>
  )
}

function Result({ tournament }: { tournament: Tournament }) {
  const { groupId, matchId = '' } = useParams()
  const group = useGroup(tournament._id, groupId)
  const match = useQuery(roomsQuery(tournament._id, groupId)).data?.find(({ _id }) => _id === matchId)
  const result = useCall('GET /matches/:id/result', { params: { id: matchId } })
  return (
    <Section title={[group.data?.name, match?.name, match?.map].filter(Boolean).join(' · ') || tournament.name}>
      <p className="text-muted text-sm">
        Leave a row empty if the team did not play. Publishing updates the public table at once.
      </p>
      <Loaded query={group}>
        {(group) => (
          <Loaded query={result}>
            {({ rows }) => {
              const cells = rows.flatMap(({ entryId, placement, kills }) => [
                [`placement_${entryId}`, `${placement}`],
                [`kills_${entryId}`, `${kills}`],
              ])
              return <Grid {...{ tournament, group, matchId, match }} defaults={Object.fromEntries(cells)} />
            }}
          </Loaded>
        )}
      </Loaded>
    </Section>
  )
}

interface GridProps {
  tournament: Tournament
  group: Group
  matchId: string
  match?: Match
  defaults: Values
}

function Grid({ tournament, group, matchId, match, defaults }: GridProps) {
  const navigate = useNavigate()
  const [ask, question] = useQuestion()
  const published = Object.keys(defaults).length > 0
  const current = currentStage(tournament)?._id === group.stageId
  const filled = (values: Values) =>
    group.entries
      .map(({ _id, name, slot }) => ({
        row: slot,
        entryId: _id,
        name,
        placement: asNumber(values[`placement_${_id}`]),
        kills: asNumber(values[`kills_${_id}`]),
      }))
      .filter(({ placement, kills }) => placement !== undefined || kills !== undefined)
      .map((finish) => ({ ...finish, kills: finish.kills ?? 0 }))

  function check(values: Values): Values {
    const entryAt = (slot: number) => group.entries.find((entry) => entry.slot === slot)?._id
    return Object.fromEntries(
      findResultFaults(filled(values), tournament.lobbySize).map(({ row, field, message }) => [
        `${field}_${entryAt(row)}`,
        message,
      ]),
    )
  }

  async function isMeant(values: Values): Promise<boolean> {
    const doubts = findDoubts(filled(values), group.entries.length, LINEUP_SIZE[tournament.mode])
    if (match && !published && Date.parse(match.startsAt) > serverNow())
      doubts.unshift(`${match.name} has not started yet.`)
    const consequence = doubts.map((doubt) => <p key={doubt}>{doubt}</p>)
    return doubts.length === 0 || ask({ title: 'Is this result right?', consequence, confirm: 'Publish anyway' })
  }

  async function finish(message: string): Promise<void> {
    toast.success(message)
    await navigate(`/organize/${tournament._id}?tab=matches&round=${group.stageId}&group=${group._id}`, {
      replace: true,
    })
  }

  return (
    <>
      <Form
        schema={resultCalls['POST /admin/postTResult'].body}
        defaults={defaults}
        check={check}
        prepare={(values) => ({ tournamentId: tournament._id, matchId, rows: filled(values) })}
        draft={`result ${matchId}`}
        submit={published ? 'Publish correction' : 'Publish result'}
        onSubmit={async (body, values) =>
          (await isMeant(values)) && change('POST /admin/postTResult', { body }).then(() => finish('Result published'))
        }
      >
        <div className={CARD}>
          <div
            aria-hidden
            className={`${GRID} caption sticky top-14 z-10 h-10 rounded-t-md bg-card text-muted wrap-normal lg:top-16`}
          >
            <span>#</span>
            <span>Team</span>
            <span className="text-center">Place</span>
            <span className="justify-self-center">{GAMES[tournament.game].words.kills}</span>
            <span className="text-right">Pts</span>
          </div>
          <ul>
            {group.entries.map((entry) => (
              <GridRow key={entry._id} entry={entry} tournament={tournament} />
            ))}
          </ul>
        </div>
      </Form>
      {published && current && (
        <ConfirmButton
          variant="quiet"
          icon={Undo2}
          label="Withdraw this result"
          title="Withdraw this result?"
          consequence="Its points leave the public table, and the match counts as not yet played."
          confirm="Withdraw"
          onConfirm={() =>
            change('DELETE /matches/:id/result', { params: { id: matchId } }).then(() => finish('Result withdrawn'))
          }
        />
      )}
      {question}
    </>
  )
}

function GridRow({ entry, tournament }: { entry: Group['entries'][number]; tournament: Tournament }) {
  const cells = { Place: useField(`placement_${entry._id}`), Kills: useField(`kills_${entry._id}`) }
  const placement = Number(cells.Place.control.value)
  const placementPoints = tournament.placementPoint.map(({ point }) => point)
  const points =
    pointsForPlace({ placementPoints }, placement) + Number(cells.Kills.control.value) * tournament.killPoints
  return (
    <li className={`${GRID} border-line border-t py-1.5 [&>p]:col-span-full [&>p]:pt-1.5`}>
      <span className="heading text-lg text-muted">
        <Digits value={twoDigits(entry.slot)} />
      </span>
      <span className="font-medium text-sm leading-tight lg:text-base">{entry.name}</span>
      {Object.entries(cells).map(([label, { control }]) => (
        <span key={label} data-field={control.name}>
          <input
            {...control}
            aria-label={`${label} of ${entry.name}`}
            inputMode="numeric"
            enterKeyHint="next"
            autoComplete="off"
            placeholder={label === 'Kills' && placement ? '0' : undefined}
            className={`${CONTROL} px-1! text-center`}
            onFocus={(event) => event.target.select()}
            onKeyDown={nextCellOnEnter}
          />
        </span>
      ))}
      <span className="heading text-right text-xl">
        {placement > 0 && Number.isInteger(points) && <Digits value={points} />}
      </span>
      {cells.Place.note}
      {cells.Kills.note}
    </li>
  )
}

/** Enter moves on, as in a spreadsheet. Left alone it would publish a half-typed result. */
function nextCellOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return
  event.preventDefault()
  const controls = [...(event.currentTarget.form?.querySelectorAll<HTMLElement>('input, button') ?? [])]
  controls[controls.indexOf(event.currentTarget) + 1]?.focus()
}
