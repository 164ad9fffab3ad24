import { Megaphone } from 'lucide-react'
import type { Me } from '#app/me.ts'
import { change, usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { POST_DAYS, postInput } from '#contract/squad-board.ts'
import { GAMES, type ProfileGame, TEAM_CAPACITY } from '#rules/games.ts'
import { Button } from '#ui/button.tsx'
import { Card, RowCard } from '#ui/card.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { ReportButton } from '../moderation/report-button.tsx'
import { InviteButton, JoinButton } from '../teams/invites.tsx'
import { PlayerRow } from '../teams/members.tsx'
import { ledBy, TeamRow, teamIdIn, useTeam } from '../teams/team.tsx'

type Post = Wire<'GET /boards/:game'>['posts'][number]
type Kind = 'players' | 'teams'

const WORDS = {
  players: {
    ask: t('Looking for a squad?'),
    hint: t('Your role, your hours and your language. Leaders who like it send an invite.'),
    empty: t('Nobody is looking just now'),
    others: t('Players without a team post here. A leader can invite them.'),
  },
  teams: {
    ask: t('Recruiting?'),
    hint: t('Whom you need, and when you play. Players who like it ask to join.'),
    empty: t('No team is recruiting just now'),
    others: t('Leaders post here. A player without a team can ask to join.'),
  },
}

function factsOf({ player, team, rank }: Post, game: ProfileGame): string {
  if (team) {
    const size = t('{count} of {most} players', { count: team.numberOfMembers, most: TEAM_CAPACITY })
    return `${size} · ${ledBy(player.username)}`
  }
  if (rank === null) return t('No {idLabel} yet', { idLabel: GAMES[game].idLabel })
  return rank ? t('{rank}, self-reported', { rank }) : t('No rank yet')
}

export function SquadBoard({ me, game, kind }: { me: Me; game: ProfileGame; kind: Kind }) {
  const query = usePages('GET /boards/:game', { params: { game }, query: { kind, limit: 30 } })
  const teamId = teamIdIn(me, game)
  const ownTeam = useTeam(teamId).data
  const ledTeam = ownTeam?.teamLeader === me._id ? ownTeam : undefined
  const mayPost = kind === 'players' ? !teamId : ledTeam
  const ownNote = query.data?.[0].own

  function row(post: Post) {
    const { player, team, note } = post
    const detail = (
      <>
        {factsOf(post, game)}
        <span className="mt-1 block text-text">{note}</span>
      </>
    )
    return team ? (
      <TeamRow key={team._id} team={team} detail={detail}>
        {!teamId && <JoinButton me={me} team={{ ...team, teamForWhichGame: game }} />}
        {team._id !== teamId && <ReportButton inRow kind="team" id={team._id} name={team.teamName} part="post" />}
      </TeamRow>
    ) : (
      <PlayerRow key={player._id} player={player} detail={detail}>
        {ledTeam && <InviteButton team={ledTeam} userId={player._id} />}
        {player._id !== me._id && (
          <ReportButton inRow kind="player" id={player._id} name={player.username ?? t('Player')} part="post" />
        )}
      </PlayerRow>
    )
  }

  return (
    <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,1fr)_23rem] lg:gap-8">
      <div className="lg:order-last">
        {mayPost ? (
          ownNote !== undefined && <OwnPost game={game} kind={kind} note={ownNote} />
        ) : (
          <p className="text-muted text-sm">{WORDS[kind].others}</p>
        )}
      </div>
      <div className="stack gap-3 max-sm:[&_li>div:first-of-type]:min-w-52">
        <PagedRows
          query={query}
          rowsOf={(page) => page.posts}
          as={RowCard}
          empty={
            <Empty
              icon={Megaphone}
              title={WORDS[kind].empty}
              text={t('Look again later, or put up a post on the other board.')}
            />
          }
        >
          {row}
        </PagedRows>
      </div>
    </div>
  )
}

function OwnPost({ game, kind, note }: { game: ProfileGame; kind: Kind; note: string | null }) {
  const params = { game }
  return (
    <Card className="stack gap-3">
      <h2 className="heading text-2xl">{note ? t('Your post is up') : WORDS[kind].ask}</h2>
      <EditForm
        schema={postInput}
        defaults={{ note: note ?? '' }}
        draft={`post ${game} ${kind}`}
        submit={note ? t('Post again') : t('Post##verb')}
        variant="secondary"
        onSubmit={(body) => change('PUT /boards/:game/post', { params, body }).then(toast.answer)}
      >
        <TextField
          name="note"
          label={t('Note')}
          hint={t('{hint} It stays up for {days} days.', { hint: WORDS[kind].hint, days: POST_DAYS })}
        />
      </EditForm>
      {note && (
        <Button variant="quiet" onClick={() => change('DELETE /boards/:game/post', { params }).then(toast.answer)}>
          {t('Take it down')}
        </Button>
      )}
    </Card>
  )
}
