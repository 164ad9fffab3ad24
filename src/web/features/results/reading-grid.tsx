import { CircleAlert, CircleCheck, ScanText } from 'lucide-react'
import { twoDigits } from '#rules/draw.ts'
import { Button } from '#ui/button.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { Select } from '#ui/select.tsx'
import { Notice } from '#ui/states.tsx'
import { ReadCard } from '../images/read-card.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import {
  differsFromCard,
  doubtsOfRow,
  noticesOf,
  pickTeam,
  type Reading,
  type ReadRow,
  takeCard,
  teamOfCard,
} from './reading-values.ts'
import { GridFrame, TeamCells } from './result-grid.tsx'
import { cellName, type LobbyTeam } from './result-values.ts'

interface Props {
  lobby: LobbyTeam[]
  tournament: Tournament
  rows: ReadRow[]
}

/** By the reading alone, so that no row moves while it is being mended. */
function urgencyOf({ doubt, teamDoubt, entryId }: ReadRow): number {
  if (doubt) return 2
  return teamDoubt || !entryId ? 1 : 0
}

export function ReadingSummary({ lobby, reading }: { lobby: LobbyTeam[]; reading: Reading }) {
  const { rows } = reading
  const [values] = useValues()
  const toCheck = rows.filter((row) => doubtsOfRow(values, row, teamOfCard(lobby, values, row)).length > 0)
  const faults = noticesOf(lobby, values, reading)
  return (
    <>
      {faults.length > 0 && (
        <Notice tone="live" icon={CircleAlert}>
          {faults.join('\n')}
        </Notice>
      )}
      {rows.length > 0 && (
        <Notice tone={toCheck.length > 0 ? 'muted' : 'success'} icon={toCheck.length > 0 ? ScanText : CircleCheck}>
          {toCheck.length > 0
            ? t(
                'The screenshots show {teams, plural, one {# team} other {# teams}}. Before you publish, look at {rows, plural, one {# marked row} other {# marked rows}}.',
                { teams: rows.length, rows: toCheck.length },
              )
            : t(
                'The screenshots show {teams, plural, one {# team} other {# teams}}, and no row is in doubt. Nothing is public until you publish.',
                { teams: rows.length },
              )}
        </Notice>
      )}
    </>
  )
}

/** The grid of kills, with each team under its card. Doubtful rows come first, and teams that have no card last. */
export function ReadingGrid({ lobby, tournament, rows }: Props) {
  const [values, set] = useValues()
  const inOrder = rows.toSorted((a, b) => urgencyOf(b) - urgencyOf(a))
  const withCards = rows.flatMap((row) => {
    const team = teamOfCard(lobby, values, row)
    return team ? { row, team } : []
  })
  const without = lobby.filter((team) => !withCards.some((shown) => shown.team === team))
  const differing = withCards.filter(({ row, team }) => differsFromCard(values, team, row))

  function takeEveryCard(): void {
    const all: Values = { ...values }
    for (const { row, team } of differing) Object.assign(all, takeCard(lobby, all, team, row))
    set(all)
  }

  return (
    <>
      <GridFrame tournament={tournament}>
        {inOrder.map((row) => (
          <CardRow key={row.placement} row={row} rows={rows} lobby={lobby} tournament={tournament} />
        ))}
        {without.map((team) => (
          <li key={team.entryId}>
            <TeamCells team={team} tournament={tournament} players="folded" />
          </li>
        ))}
      </GridFrame>
      {differing.length > 0 && (
        <Button icon={ScanText} onClick={takeEveryCard}>
          {t('Set {count, plural, one {# row} other {# rows}} as read', { count: differing.length })}
        </Button>
      )}
    </>
  )
}

function CardRow({ row, rows, lobby, tournament }: Props & { row: ReadRow }) {
  const [values, set] = useValues()
  const team = teamOfCard(lobby, values, row)
  const options = lobby.map((other) => {
    const place = other === team ? '' : values[cellName('placement', other)]
    const label = other === team ? other.name : `${twoDigits(other.slot)} ${other.name}`
    return { value: other.entryId, label: place ? t('{team} (place {place})', { team: label, place }) : label }
  })
  const picker = (
    <Select
      aria-label={t('Team in place {place}', { place: row.placement })}
      value={team?.entryId ?? ''}
      options={[{ value: '', label: team ? t('No team') : t('Choose the team') }, ...options]}
      onChange={({ target }) => {
        const chosen = lobby.find(({ entryId }) => entryId === target.value)
        set(pickTeam(lobby, values, rows, row, chosen))
      }}
    />
  )
  return (
    <li>
      <div className="stack gap-2 px-3 pt-3 pb-1 lg:px-5">
        <ReadCard place={row.placement} crops={row.crops} doubts={doubtsOfRow(values, row, team)} />
        {picker}
      </div>
      {team ? (
        <TeamCells
          key={team.entryId}
          team={team}
          tournament={tournament}
          players={row.doubt ? 'shown' : 'folded'}
          unnamed
        />
      ) : (
        <p className="px-3 pb-3 text-muted text-sm lg:px-5">
          {t('Place {place}, {kills, plural, one {# kill} other {# kills}}', {
            place: row.placement,
            kills: row.kills,
          })}
        </p>
      )}
    </li>
  )
}
