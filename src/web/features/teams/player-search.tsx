import { Search, SearchX } from 'lucide-react'
import { useEffect, useState } from 'react'
import { change, useCall } from '#app/queries.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import { CONTROL } from '#ui/select.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { PlayerRow, type Team } from './team.tsx'

const DEBOUNCE_MS = 500

export function PlayerSearch({ team }: { team: Team }) {
  const [typed, setTyped] = useState('')
  const [query, setQuery] = useState('')
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed.trim()), DEBOUNCE_MS)
    return () => clearTimeout(timer)
  }, [typed])
  const found = useCall('POST /user/searchUser', query && { body: { query } })

  return (
    <div className="stack min-h-72 gap-3">
      <input
        type="search"
        aria-label="Username or Assemble UID"
        placeholder="Username or Assemble UID"
        maxLength={60}
        autoCapitalize="none"
        // biome-ignore lint/a11y/noAutofocus: the dialog was opened in order to type here
        autoFocus
        className={CONTROL}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      {query ? (
        <Loaded query={found}>
          {(players) =>
            players.length === 0 ? (
              <Empty
                icon={SearchX}
                title="Nobody by that name"
                text="Ask them for the Assemble UID on their Home screen."
              />
            ) : (
              <Rows>
                {players.map((player) => (
                  <PlayerRow key={player._id} player={player}>
                    <InviteButton team={team} userId={player._id} />
                  </PlayerRow>
                ))}
              </Rows>
            )
          }
        </Loaded>
      ) : (
        <Empty icon={Search} title="Find your players" text="They get the invite on their Home screen." />
      )}
    </div>
  )
}

export function InviteButton({ team, userId }: { team: Team; userId: string }) {
  const target = { teamId: team._id, userId }
  const invited = team.invited.some((player) => player._id === userId)
  if (team.teamMembers.includes(userId)) return <Badge>In the team</Badge>

  async function toggle(): Promise<void> {
    if (invited) await change('DELETE /teams/:teamId/invites/:userId', { params: target })
    else await change('PUT /team/send-join-invite', { query: target })
    toast.success(invited ? 'Invite withdrawn' : 'Team invite sent successfully')
  }
  return <Button onClick={toggle}>{invited ? 'Cancel' : 'Send invitation'}</Button>
}
