import { type ReactNode, useState } from 'react'
import type { Wire } from '#contract/calls.ts'
import type { Game } from '#rules/games.ts'
import { allOf } from '#rules/messages.ts'
import { showPhone } from '#rules/phones.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { Button } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { t } from '#ui/language.tsx'

export type SheetTeam = Wire<'POST /tournaments/:id/entries-sheet-preview'>['teams'][number]

const PAGE = 50
const PARTS = { players: t('line-up'), phone: t('phone'), email: t('email'), answers: t('answers') }

type Action = { label: string; run: (team: SheetTeam) => void }

interface Props {
  game: Game
  teams: SheetTeam[]
  /** With a title, the list is folded, unless `isOpen`. */
  title?: string
  isOpen?: boolean
  atFirst?: number
  action?: Action
  /** Offered too, where a team can be brought back. */
  bringBack?: Action
  children?: ReactNode
}

/** Some of a sheet's teams, a page at a time, since there can be thousands. */
export function SheetTeams({ game, teams, title, isOpen, atFirst = 10, action, bringBack, children }: Props) {
  const [shown, setShown] = useState(atFirst)
  if (teams.length === 0) return null
  const list = (
    <>
      {children && <p className="text-muted text-sm">{children}</p>}
      <Rows>
        {teams.slice(0, shown).map((team) => (
          <TeamRow
            key={team.row}
            game={game}
            team={team}
            actions={[team.canBringBack ? bringBack : undefined, action]}
          />
        ))}
      </Rows>
      {teams.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + PAGE)}>
          {t('Show {count} more', { count: Math.min(PAGE, teams.length - shown) })}
        </Button>
      )}
    </>
  )
  if (!title) return list
  const heading = `${title} (${teams.length.toLocaleString('en-IN')})`
  if (!isOpen) {
    return (
      <Fold lazy title={heading}>
        {list}
      </Fold>
    )
  }
  return (
    <section className="stack gap-2 py-3">
      <h3 className="heading text-lg">{heading}</h3>
      {list}
    </section>
  )
}

/** All that was read of a team, so that a wrong column shows before it is saved. */
function TeamRow({ game, team, actions }: { game: Game; team: SheetTeam; actions: (Action | undefined)[] }) {
  const { row, name, players, phone, email, slot, fills, faults, notes } = team
  const facts = [slot !== null && t('Slot {slot}', { slot }), phone && showPhone(phone), email].filter(Boolean)
  const buttons = actions.flatMap((action) => action ?? [])
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-4 gap-y-1 py-2 text-sm lg:grid-cols-[18rem_minmax(0,1fr)_auto]">
      <div>
        <p className="font-semibold text-base">
          <span className="mr-2 font-normal text-muted text-sm">{t('Row {row}', { row })}</span> {name}
        </p>
        <p className="whitespace-pre-line text-muted">{facts.join('\n')}</p>
      </div>
      <div className="flex flex-col lg:order-last">
        {buttons.map(({ label, run }) => (
          <Button
            key={label}
            variant="quiet"
            aria-label={t('{action}: row {row}', { action: label, row })}
            onClick={() => run(team)}
          >
            {label}
          </Button>
        ))}
      </div>
      <div className="col-span-2 lg:col-span-1">
        <p className="whitespace-pre-line text-live">{faults.join('\n')}</p>
        <p className="whitespace-pre-line">{notes.join('\n')}</p>
        {fills.length > 0 && <p>{t('It gets its {parts}', { parts: allOf(fills.map((part) => PARTS[part])) })}</p>}
        <ol className="grid gap-x-6 sm:grid-cols-2">
          {players.map(({ inGameName, gameUid, substitute }) => (
            <li key={gameUid}>
              {inGameName}{' '}
              <span className="text-muted">
                {idKindOf(game).label} {gameUid}
                {substitute && ` · ${t('substitute')}`}
              </span>
            </li>
          ))}
        </ol>
      </div>
    </li>
  )
}
