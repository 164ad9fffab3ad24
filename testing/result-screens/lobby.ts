import { addMatch, draw, published, unique } from '../story.ts'

/** A drawn lobby of these teams, with one match. They are entered from a sheet, in another order than they finish in. */
export async function lobbyOf(site, teams, { game = 'BGMI', lineups = true } = {}) {
  const cup = await published(site, { game, slots: teams.length })
  const headings = [1, 2, 3, 4].flatMap((number) => [`Player ${number} IGN`, `Player ${number} UID`])
  const lines = teams
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, players }) => {
      const registered = [...players.map((player) => player.name), unique('Benched')].slice(0, 4)
      return [name, ...(lineups ? registered.flatMap((ign) => [ign, unique('5300000')]) : [])]
    })
  const body = new FormData()
  const sheet = [['Team name', ...(lineups ? headings : [])], ...lines].map((cells) => cells.join(','))
  body.set('file', new File([sheet.join('\n')], 'teams.csv'))
  const entries = await cup.host.call('POST /tournaments/:id/entries-sheet', { ...cup, body })
  const [group] = await draw(cup)
  const idOf = (team) => entries.find(({ name }) => name === team.name)._id
  return { cup, group, idOf, match: await addMatch(cup, group, site.inMinutes(-30)) }
}
