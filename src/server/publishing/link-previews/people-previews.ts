import { addressOf } from '#contract/base.ts'
import type { Wire } from '#contract/calls.ts'
import type { Preview } from '#platform/pages/preview.ts'
import { GAMES } from '#rules/games.ts'
import { joined, msg } from '#rules/messages.ts'
import { playerPath, teamPath } from '#rules/paths.ts'
import { type Link, languageOfImage } from './preview-parts.ts'

const cardOf = (link: Link, owner: string) =>
  addressOf(`/${owner}/card.png`, { query: { use: 'preview', language: languageOfImage(link) } })

export async function playerPreview(link: Link, id: string): Promise<Preview> {
  const { username, tagline, assembleId } = await link.ask('GET /players/:assembleId', { params: { assembleId: id } })
  return {
    path: playerPath(assembleId),
    title: msg('{name} on Assemble', { name: username ?? msg('Player') }),
    description: tagline ?? msg('Esports card and career'),
    image: cardOf(link, `players/${assembleId}`),
    renders: 'page',
  }
}

function showTeam(link: Link, { _id: id, teamForWhichGame: game, tagline }: Wire<'GET /teams/:teamId'>) {
  const description = joined([msg('{game} team.', { game: GAMES[game].name }), tagline])
  return { path: teamPath(id), description, image: cardOf(link, `teams/${id}`) }
}

export async function teamPreview(link: Link, teamId: string): Promise<Preview> {
  const team = await link.ask('GET /teams/:teamId', { params: { teamId } })
  return { ...showTeam(link, team), title: msg('{name} on Assemble', { name: team.teamName }), renders: 'page' }
}

export async function invitationPreview(link: Link, code: string): Promise<Preview> {
  const team = await link.ask('GET /team-invitation', { query: { code } })
  return { ...showTeam(link, team), title: msg('Join {team} on Assemble', { team: team.teamName }), renders: 'answers' }
}
