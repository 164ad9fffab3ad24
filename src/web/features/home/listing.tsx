import { CookingPot, SearchX, Trophy } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { useReloadEvery } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { GAMES, MODE_NAMES, MODES, TOURNAMENT_GAMES } from '#rules/games.ts'
import { publicPath, tournamentPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { say, t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Picker } from '#ui/select.tsx'
import { Empty } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { LobbyAction } from '../entries/lobby-action.tsx'
import { isFull, type ListedTournament } from '../tournaments/tournament.ts'
import { TournamentList } from '../tournaments/tournament-list.tsx'

export const PUBLIC_LISTS = { tournament: t('Tournaments'), scrim: t('Scrims') }

/** Each is a parameter of the address and of the call alike. */
const FILTERS: Record<string, { label: string; choices: Record<string, string> }> = {
  game: { label: t('Game'), choices: Object.fromEntries(TOURNAMENT_GAMES.map((id) => [id, say(GAMES[id].name)])) },
  mode: { label: t('Mode'), choices: Object.fromEntries(MODES.map((mode) => [mode, say(MODE_NAMES[mode])])) },
  fee: { label: t('Entry'), choices: { free: t('Free'), paid: t('Paid##with an entry fee') } },
  status: {
    label: t('Status'),
    choices: {
      registration: t('Open##status'),
      upcoming: t('Upcoming'),
      closed: t('Closed'),
      live: t('Live'),
      completed: t('Completed'),
    },
  },
}

function linkLabel(tournament: ListedTournament): string {
  const { status, seriesId } = tournament
  if (status === 'live') return t('Watch the standings')
  if (status === 'completed') return t('See the results')
  if (status !== 'registration') return t('See the details')
  if (seriesId) return t('See the slot list')
  return isFull(tournament) ? t('Join the waiting list') : t('Register Now')
}

/** The public tournaments or scrims, with their search and filters. */
export function Listing({ kind }: { kind: 'tournament' | 'scrim' }) {
  const signedIn = Boolean(useUserId())
  const [params] = useSearchParams()
  const [search, setSearch] = useParam('search')
  const chosen = [...params].filter(([name, value]) => FILTERS[name]?.choices[value])
  // A scrim fills within minutes, and no event tells of each entry.
  useReloadEvery(kind === 'scrim' && 30, 'GET /admin/getTournamentMatches')
  const filtered = Boolean(search) || chosen.length > 0
  return (
    <>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        <SearchBox
          label={t('Search by name or organizer')}
          value={search}
          onSearch={setSearch}
          className="col-span-full"
        />
        {Object.entries(FILTERS).map(([param, filter]) => (
          <Filter key={param} param={param} {...filter} />
        ))}
      </div>
      <TournamentList
        filter={{ ...Object.fromEntries(chosen), kind, search: search || undefined }}
        linkOf={(tournament) => ({
          to: signedIn ? tournamentPath(tournament._id) : publicPath(tournament.slug),
          label: linkLabel(tournament),
        })}
        action={(tournament) => tournament.seriesId && <LobbyAction tournament={tournament} />}
        empty={<NothingListed kind={kind} filtered={filtered} />}
      />
    </>
  )
}

function NothingListed({ kind, filtered }: { kind: 'tournament' | 'scrim'; filtered: boolean }) {
  if (filtered) {
    return (
      <Empty icon={SearchX} title={t('Nothing matches')} text={t('Try fewer words, or fewer filters.')}>
        <LinkButton to={`?list=${kind}`} replace>
          {t('Clear the filters')}
        </LinkButton>
      </Empty>
    )
  }
  if (kind === 'scrim') {
    return (
      <Empty
        icon={CookingPot}
        title={t("something's cookin here")}
        text={t('No practice lobbies are open. Try a tournament.')}
      />
    )
  }
  return (
    <Empty icon={Trophy} title={t('No tournaments yet')} text={t('Come back soon, or be the first to host one.')}>
      <LinkButton to="/organize">{t('Host a tournament')}</LinkButton>
    </Empty>
  )
}

function Filter({ param, label, choices }: (typeof FILTERS)[string] & { param: string }) {
  const [value, set] = useParam(param)
  const options = Object.entries({ '': t('All'), ...choices }).map(([value, label]) => ({ value, label }))
  return <Picker label={label} value={value} options={options} onPick={set} />
}
