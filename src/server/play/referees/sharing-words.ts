import type { Tournament } from '#hosting/tournaments/index.ts'
import { msg, type Words } from '#rules/messages.ts'
import { mostAtOnce } from '#rules/referees.ts'
import { namesOfGroups, shownStageName } from '#rules/shown-names.ts'

// Head to head, a lobby is where one duel is played. So there a referee is given groups, and sees lobby codes.

type Names = { tournament: Pick<Tournament, 'name' | 'headToHead'>; stage: { name: string } }
type Lobbies = readonly { name: string; startsAt?: number }[]

export function describeShare({ tournament }: Names, referee: Words, given: Lobbies): Words {
  const unit = tournament.headToHead ? 'group' : 'lobby'
  const atOnce = mostAtOnce(given)
  const count = given.length
  const groups = namesOfGroups(given)
  if (atOnce === 0 || count === 1)
    return msg(
      '{referee} will have {count, number} {unit, select, group {{count, plural, one {group} other {groups}}} other {{count, plural, one {lobby} other {lobbies}}}}: {groups}',
      { referee, unit, count, groups },
    )
  if (atOnce === count)
    return msg(
      '{referee} will have {count, number} {unit, select, group {groups} other {lobbies}} that start together: {groups}',
      { referee, unit, count, groups },
    )
  return msg(
    '{referee} will have {count, number} {unit, select, group {groups} other {lobbies}}, at most {atOnce} starting together: {groups}',
    { referee, unit, count, atOnce, groups },
  )
}

export function describeOpenStage({ tournament, stage }: Names): Words {
  return tournament.headToHead
    ? msg('Every referee reaches every group of {stage}, with its lobby codes', { stage: shownStageName(stage.name) })
    : msg('Every referee reaches every lobby of {stage}, with its passwords', { stage: shownStageName(stage.name) })
}

export function describeLeftOut({ tournament, stage }: Names, referees: Words): Words {
  return tournament.headToHead
    ? msg('{referees} will reach no group of {stage}', { referees, stage: shownStageName(stage.name) })
    : msg('{referees} will reach no lobby of {stage}', { referees, stage: shownStageName(stage.name) })
}

export function describeReach({ tournament }: Names): Words {
  return tournament.headToHead
    ? msg('A referee sees only their own groups and lobby codes, and is told which. Admins still reach all')
    : msg('A referee sees only their own lobbies and passwords, and is told which. Admins still reach all')
}

export function subjectOfShare({ tournament }: Names): Words {
  return tournament.headToHead
    ? msg('Your groups in {tournament}', { tournament: tournament.name })
    : msg('Your lobbies in {tournament}', { tournament: tournament.name })
}

export function newsOfShare(names: Names, given: Lobbies): Words {
  const tournament = names.tournament.name
  const stage = shownStageName(names.stage.name)
  if (given.length > 0)
    return msg('{tournament}: in {stage} you referee {groups}', { tournament, stage, groups: namesOfGroups(given) })
  return names.tournament.headToHead
    ? msg('{tournament}: you no longer have groups of your own in {stage}', { tournament, stage })
    : msg('{tournament}: you no longer have lobbies of your own in {stage}', { tournament, stage })
}

/** Among no referees, the stage is open to all. */
export function describeSharing(names: Names, referees: number): Words {
  const { headToHead } = names.tournament
  const stage = shownStageName(names.stage.name)
  if (referees === 0) {
    return headToHead
      ? msg('Opened the groups of {stage} to every referee', { stage })
      : msg('Opened the lobbies of {stage} to every referee', { stage })
  }
  return headToHead
    ? msg('Shared the groups of {stage} among {referees, plural, one {# referee} other {# referees}}', {
        stage,
        referees,
      })
    : msg('Shared the lobbies of {stage} among {referees, plural, one {# referee} other {# referees}}', {
        stage,
        referees,
      })
}
