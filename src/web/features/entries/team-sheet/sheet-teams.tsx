import { type ReactNode, useState } from 'react'
import type { Wire } from '#contract/calls.ts'
import { Button } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'

export type SheetTeam = Wire<'POST /tournaments/:id/entries-sheet-preview'>['teams'][number]

const PAGE = 50

interface Props {
  teams: SheetTeam[]
  /** With a title, the list is folded. */
  title?: string
  atFirst?: number
  action?: { label: string; run: (team: SheetTeam) => void }
  children?: ReactNode
}

/** Some of a sheet's teams, a page at a time, since there can be thousands. */
export function SheetTeams({ teams, title, atFirst = 10, action, children }: Props) {
  const [shown, setShown] = useState(atFirst)
  if (teams.length === 0) return null
  const list = (
    <>
      {children && <p className="text-muted text-sm">{children}</p>}
      <Rows>
        {teams.slice(0, shown).map((team) => (
          <TeamRow key={team.row} team={team} action={action} />
        ))}
      </Rows>
      {teams.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + PAGE)}>
          Show {Math.min(PAGE, teams.length - shown)} more
        </Button>
      )}
    </>
  )
  if (!title) return list
  return (
    <Fold lazy title={`${title} (${teams.length.toLocaleString('en-IN')})`}>
      {list}
    </Fold>
  )
}

function TeamRow({ team, action }: { team: SheetTeam; action: Props['action'] }) {
  const { row, name, players, faults, notes } = team
  return (
    <li className="py-2 text-sm">
      <div className="flex items-center justify-between gap-2">
        <p className="min-w-0 font-semibold text-base">
          <span className="mr-2 font-normal text-muted text-sm">Row {row}</span> {name}
        </p>
        {action && (
          <Button variant="quiet" aria-label={`${action.label}: row ${row}`} onClick={() => action.run(team)}>
            {action.label}
          </Button>
        )}
      </div>
      <p className="whitespace-pre-line text-live">{faults.join('\n')}</p>
      <p className="whitespace-pre-line">{notes.join('\n')}</p>
      {faults.length + notes.length === 0 && (
        <p className="text-muted">
          {players.map(({ inGameName, gameUid }) => `${inGameName} (${gameUid})`).join(', ')}
        </p>
      )}
    </li>
  )
}
