import clsx from 'clsx'
import { ArrowUpToLine } from 'lucide-react'
import { useState } from 'react'
import { twoDigits } from '#rules/draw.ts'
import { Button } from '#ui/button.tsx'
import { Checkbox } from '#ui/form/fields.tsx'
import { useValues } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { cellName, type LobbyTeam } from './result-values.ts'

function describeSlot({ slot: number, disqualified, withdrawn }: LobbyTeam): string {
  const slot = twoDigits(number)
  if (disqualified) return t('Slot {slot}, out', { slot })
  return withdrawn ? t('Slot {slot}, has left', { slot }) : t('Slot {slot}', { slot })
}

/** The buttons never move, so a thumb finds each where it was. */
export function FinishingOrder({ lobby }: { lobby: LobbyTeam[] }) {
  const [values, set] = useValues()
  const [fromLast, setFromLast] = useState(false)
  const placeOf = (team: LobbyTeam) => Number(values[cellName('placement', team)]) || undefined
  const freePlaces = lobby
    .map((_, index) => index + 1)
    .filter((place) => !lobby.some((team) => placeOf(team) === place))
  const next = freePlaces.at(fromLast ? -1 : 0)
  const placed = lobby.filter(placeOf).toSorted((a, b) => Number(placeOf(a)) - Number(placeOf(b)))
  const hasGaps = placed.some((team, index) => placeOf(team) !== index + 1)
  const closeGaps = () =>
    set(Object.fromEntries(placed.map((team, index) => [cellName('placement', team), String(index + 1)])))
  return (
    <>
      <p className="text-muted text-sm">
        {t(
          'Tap the teams in finishing order, and tap one again to take its place back. Leave out any that did not play.',
        )}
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
                  <span className="caption block text-muted text-xs">{describeSlot(team)}</span>
                  <span className="line-clamp-2 font-medium text-sm leading-tight">{team.name}</span>
                </span>
                <span className="heading whitespace-nowrap text-2xl text-accent">{place && `#${place}`}</span>
              </button>
            </li>
          )
        })}
      </ul>
      <Checkbox checked={fromLast} onToggle={setFromLast}>
        {t('Count from last place, as teams go out')}
      </Checkbox>
      {hasGaps && (
        <Button icon={ArrowUpToLine} onClick={closeGaps}>
          {t('The rest did not play: count from 1')}
        </Button>
      )}
    </>
  )
}
