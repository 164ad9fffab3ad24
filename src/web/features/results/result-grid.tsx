import { ChevronDown, Minus, Plus } from 'lucide-react'
import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from 'react'
import { twoDigits } from '#rules/draw.ts'
import { GAMES } from '#rules/games.ts'
import { pointsForPlace } from '#rules/scoring.ts'
import { Button } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { CheckField, type Control, useField } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { CONTROL } from '#ui/select.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { cellName, type LobbyTeam, playerIndexes } from './result-values.ts'

const COLUMNS = 'grid grid-cols-[3rem_minmax(0,1fr)_auto] items-center gap-x-2 px-3 lg:px-5'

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
    <GridFrame tournament={tournament}>
      {lobby
        .toSorted((a, b) => placeOf(a) - placeOf(b))
        .map((team) => (
          <li key={team.entryId}>
            <TeamCells team={team} tournament={tournament} players="shown" />
          </li>
        ))}
    </GridFrame>
  )
}

export function GridFrame({ tournament, children }: { tournament: Tournament; children: ReactNode }) {
  return (
    <>
      <CheckField
        name="byPlayer"
        label={t('Kills by player, for the MVP')}
        className={tournament.mode === 'solo' ? 'hidden' : undefined}
      />
      <div className={CARD}>
        <div aria-hidden className={`${COLUMNS} caption h-10 text-muted wrap-normal`}>
          <span>{t('Place##finish')}</span>
          <span>{t('Team')}</span>
          <span className="w-36 text-center">{say(GAMES[tournament.game].words.kills)}</span>
        </div>
        <ul className="*:border-line *:border-t">{children}</ul>
      </div>
    </>
  )
}

interface TeamCellsProps {
  team: LobbyTeam
  tournament: Tournament
  /** Folded players come into view on a press, or when the team's kills are changed and theirs must follow. */
  players: 'shown' | 'folded'
  /** Where the name stands above the cells. */
  unnamed?: boolean
}

export function TeamCells({ team, tournament, players: atFirst, unnamed }: TeamCellsProps) {
  const [values, set] = useValues()
  const [isUnfolded, setUnfolded] = useState(atFirst === 'shown')
  const place = useField(cellName('placement', team))
  const kills = useField(cellName('kills', team))
  const placementPoints = tournament.placementPoint.map(({ point }) => point)
  const points =
    pointsForPlace({ placementPoints }, Number(place.control.value)) +
    Number(kills.control.value) * tournament.killPoints
  const isSolo = tournament.mode === 'solo'
  const hasPlayers = values.byPlayer && place.control.value && !isSolo
  const players = hasPlayers ? playerIndexes(values, team, tournament.teamSize) : []

  function setPlayerKills(index: number, text: string): void {
    const all = players.map((other) => Number(other === index ? text : values[cellName(`kills${other}`, team)]) || 0)
    set({
      [cellName(`kills${index}`, team)]: text,
      [cellName('kills', team)]: String(all.reduce((sum, own) => sum + own, 0)),
    })
  }

  function setTeamKills(text: string): void {
    kills.control.onChange(text)
    if (players.some((index) => values[cellName(`kills${index}`, team)])) setUnfolded(true)
  }

  return (
    <div className={`${COLUMNS} gap-y-1.5 py-1.5 [&>p]:col-span-full`}>
      <NumberCell {...place.control} aria-label={t('Place of {team}', { team: team.name })} />
      <span className="flex min-w-0 items-center justify-between">
        <span className="min-w-0">
          {!unnamed && <span className="block font-medium text-sm leading-tight lg:text-base">{team.name}</span>}
          <span className="whitespace-nowrap text-muted text-xs">
            {place.control.value && Number.isInteger(points)
              ? t('{points} pts', { points })
              : t('Slot {slot}', { slot: twoDigits(team.slot) })}
          </span>
        </span>
        {players.length > 0 && !isUnfolded && (
          <Button
            variant="quiet"
            icon={ChevronDown}
            className="px-1! text-base!"
            aria-label={t('Players of {team}', { team: team.name })}
            onClick={() => setUnfolded(true)}
          >
            {unnamed && t('Players')}
          </Button>
        )}
      </span>
      <Stepper control={{ ...kills.control, onChange: setTeamKills }} whose={team.name} />
      {place.note}
      {kills.note}
      {isUnfolded &&
        players.map((index) => (
          <PlayerRow key={index} team={team} index={index} onKills={(text) => setPlayerKills(index, text)} />
        ))}
    </div>
  )
}

function PlayerRow({ team, index, onKills }: { team: LobbyTeam; index: number; onKills: (text: string) => void }) {
  const name = useField(cellName(`player${index}`, team))
  const kills = useField(cellName(`kills${index}`, team))
  const whose = t('player {number} of {team}', { number: index + 1, team: team.name })
  return (
    <>
      {team.players.includes(name.control.value) ? (
        <span className="col-start-2 text-muted text-sm">{name.control.value}</span>
      ) : (
        <input
          {...name.control}
          aria-label={t('Name of {player}', { player: whose })}
          placeholder={t('Player {number}', { number: index + 1 })}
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
      <Button
        {...button}
        icon={Minus}
        aria-label={t('One kill fewer for {name}', { name: whose })}
        onClick={() => step(-1)}
      />
      <NumberCell
        {...control}
        onChange={(event) => control.onChange(event.target.value)}
        placeholder="0"
        aria-label={t('Kills of {name}', { name: whose })}
      />
      <Button
        {...button}
        icon={Plus}
        aria-label={t('One kill more for {name}', { name: whose })}
        onClick={() => step(1)}
      />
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
