import clsx from 'clsx'
import { Minus, Plus } from 'lucide-react'
import { type ComponentProps, type KeyboardEvent, useState } from 'react'
import { twoDigits } from '#rules/draw.ts'
import { GAMES, LINEUP_SIZE } from '#rules/games.ts'
import { pointsForPlace } from '#rules/scoring.ts'
import { Button } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { Checkbox, CheckField, type Control, useField } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { CONTROL } from '#ui/select.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { cellName, type LobbyTeam, playerIndexes } from './result-values.ts'

const COLUMNS = 'grid grid-cols-[3rem_minmax(0,1fr)_auto] items-center gap-x-2 px-3 lg:px-5'

/** The buttons never move, so a thumb finds each where it was. */
export function FinishingOrder({ lobby }: { lobby: LobbyTeam[] }) {
  const [values, set] = useValues()
  const [fromLast, setFromLast] = useState(false)
  const placeOf = (team: LobbyTeam) => Number(values[cellName('placement', team)]) || undefined
  const freePlaces = lobby
    .map((_, index) => index + 1)
    .filter((place) => !lobby.some((team) => placeOf(team) === place))
  const next = freePlaces.at(fromLast ? -1 : 0)
  return (
    <>
      <p className="text-muted text-sm">
        Tap the teams in finishing order, and tap one again to take its place back. Leave out any that did not play.
      </p>
      <ul className="grid grid-cols-2 gap-2">
        {lobby.map((team) => {
          const place = placeOf(team)
          return (
            <li key={team.entryId} className="grid grid-cols-1">
              <button
                type="button"
                aria-pressed={Boolean(place)}
                className={clsx(
                  'flex min-h-14 touch-manipulation items-center gap-2 rounded-md border px-2 py-1 text-left',
                  place ? 'border-accent bg-accent/10' : 'border-line bg-card',
                )}
                onClick={() => set({ [cellName('placement', team)]: place ? '' : String(next ?? '') })}
              >
                <span className="min-w-0 flex-1">
                  <span className="caption block text-muted text-xs">
                    Slot {twoDigits(team.slot)}
                    {team.disqualified && ', out'}
                    {team.withdrawn && ', has left'}
                  </span>
                  <span className="line-clamp-2 font-medium text-sm leading-tight">{team.name}</span>
                </span>
                <span className="heading whitespace-nowrap text-2xl text-accent">{place && `#${place}`}</span>
              </button>
            </li>
          )
        })}
      </ul>
      <Checkbox checked={fromLast} onToggle={setFromLast}>
        Count from last place, as teams go out
      </Checkbox>
    </>
  )
}

/** In finishing order as it was when `sortedBy` was read, so that no row moves while its place is typed. */
export function KillsGrid({
  lobby,
  tournament,
  sortedBy,
}: {
  lobby: LobbyTeam[]
  tournament: Tournament
  sortedBy: Values
}) {
  const placeOf = (team: LobbyTeam) => Number(sortedBy[cellName('placement', team)]) || 1000
  return (
    <>
      <CheckField
        name="byPlayer"
        label="Kills by player, for the MVP"
        className={tournament.mode === 'solo' ? 'hidden' : undefined}
      />
      <div className={CARD}>
        <div aria-hidden className={`${COLUMNS} caption h-10 text-muted wrap-normal`}>
          <span>Place</span>
          <span>Team</span>
          <span className="w-36 text-center">{GAMES[tournament.game].words.kills}</span>
        </div>
        <ul>
          {lobby
            .toSorted((a, b) => placeOf(a) - placeOf(b))
            .map((team) => (
              <TeamRow key={team.entryId} team={team} tournament={tournament} />
            ))}
        </ul>
      </div>
    </>
  )
}

function TeamRow({ team, tournament }: { team: LobbyTeam; tournament: Tournament }) {
  const [values, set] = useValues()
  const place = useField(cellName('placement', team))
  const kills = useField(cellName('kills', team))
  const placementPoints = tournament.placementPoint.map(({ point }) => point)
  const points =
    pointsForPlace({ placementPoints }, Number(place.control.value)) +
    Number(kills.control.value) * tournament.killPoints
  const players =
    values.byPlayer && place.control.value ? playerIndexes(values, team, LINEUP_SIZE[tournament.mode]) : []

  function setPlayerKills(index: number, text: string): void {
    const all = players.map((other) => Number(other === index ? text : values[cellName(`kills${other}`, team)]) || 0)
    set({
      [cellName(`kills${index}`, team)]: text,
      [cellName('kills', team)]: String(all.reduce((sum, own) => sum + own, 0)),
    })
  }

  return (
    <li className={`${COLUMNS} gap-y-1.5 border-line border-t py-1.5 [&>p]:col-span-full`}>
      <NumberCell {...place.control} aria-label={`Place of ${team.name}`} />
      <span className="min-w-0">
        <span className="block font-medium text-sm leading-tight lg:text-base">{team.name}</span>
        <span className="text-muted text-xs">
          {place.control.value && Number.isInteger(points) ? `${points} pts` : `Slot ${twoDigits(team.slot)}`}
        </span>
      </span>
      <Stepper control={kills.control} whose={team.name} />
      {place.note}
      {kills.note}
      {players.map((index) => (
        <PlayerRow key={index} team={team} index={index} onKills={(text) => setPlayerKills(index, text)} />
      ))}
    </li>
  )
}

function PlayerRow({ team, index, onKills }: { team: LobbyTeam; index: number; onKills: (text: string) => void }) {
  const name = useField(cellName(`player${index}`, team))
  const kills = useField(cellName(`kills${index}`, team))
  const whose = `player ${index + 1} of ${team.name}`
  return (
    <>
      {team.players.includes(name.control.value) ? (
        <span className="col-start-2 text-muted text-sm">{name.control.value}</span>
      ) : (
        <input
          {...name.control}
          aria-label={`Name of ${whose}`}
          placeholder={`Player ${index + 1}`}
          autoComplete="off"
          className={`${CONTROL} col-span-2`}
          onKeyDown={nextCellOnEnter}
        />
      )}
      <Stepper control={{ ...kills.control, onChange: onKills }} whose={whose} />
    </>
  )
}

function Stepper({
  control,
  whose,
}: {
  control: Omit<Control, 'onChange'> & { onChange: (text: string) => void }
  whose: string
}) {
  const step = (by: number) => control.onChange(String(Math.max(0, (Number(control.value) || 0) + by)))
  const button = { tabIndex: -1, className: 'touch-manipulation px-0!' }
  return (
    <span className="grid w-36 grid-cols-[auto_minmax(0,1fr)_auto] gap-1">
      <Button {...button} icon={Minus} aria-label={`One kill fewer for ${whose}`} onClick={() => step(-1)} />
      <NumberCell
        {...control}
        onChange={(event) => control.onChange(event.target.value)}
        placeholder="0"
        aria-label={`Kills of ${whose}`}
      />
      <Button {...button} icon={Plus} aria-label={`One kill more for ${whose}`} onClick={() => step(1)} />
    </span>
  )
}

function NumberCell(input: ComponentProps<'input'>) {
  return (
    <span data-field={input.name}>
      <input
        {...input}
        inputMode="numeric"
        enterKeyHint="next"
        autoComplete="off"
        className={`${CONTROL} px-1! text-center`}
        onFocus={(event) => event.target.select()}
        onKeyDown={nextCellOnEnter}
      />
    </span>
  )
}

/** Enter moves on, as in a spreadsheet: down a column that is already placed. Left alone it would publish. */
function nextCellOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return
  event.preventDefault()
  const inputs = [...(event.currentTarget.form?.querySelectorAll<HTMLInputElement>('input[name]') ?? [])]
  inputs
    .slice(inputs.indexOf(event.currentTarget) + 1)
    .find(({ name, value }) => !(name.startsWith('placement') && value))
    ?.focus()
}
