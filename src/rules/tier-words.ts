import { anyOf, msg, type Words } from './messages.ts'
import { type Direction, eligibleToGoUp, type LadderRules, type TierRow, type TierRule } from './tiers.ts'

/** "T1 or T2" */
export function anyOfTiers(tiers: readonly { name: string }[]): Words {
  return anyOf(tiers.map(({ name }) => name))
}

/** A sentence each. */
export function describeTierRule(rules: LadderRules, tier: TierRule): Words[] {
  const { up, down } = tier
  const position = rules.tiers.findIndex(({ id }) => id === tier.id)
  const above = rules.tiers[position - 1]
  const below = rules.tiers[position + 1]
  const sentences: Words[] = []
  if (rules.isBottomOpen && !below)
    sentences.push(msg('{tier} is open to every team that is in no other tier', { tier: tier.name }))
  if (above && up > 0) {
    sentences.push(
      msg('Each week the best {count, plural, one {goes} other {# go}} up to {tier}', { count: up, tier: above.name }),
    )
    if (rules.leastMatches > 1)
      sentences.push(msg('It takes at least {count} matches to go up', { count: rules.leastMatches }))
  }
  if (below && down > 0) {
    sentences.push(
      msg('The last {count, plural, one {goes} other {# go}} down to {tier}', { count: down, tier: below.name }),
    )
    sentences.push(
      rules.absence === 'down'
        ? msg('Every team that plays no match goes down, and counts among the last')
        : msg('A team that plays no match keeps its tier'),
    )
  }
  sentences.push(
    up + down > 0 ? msg("A tie on a line goes in the teams' favour") : msg('Only the organizer moves its teams'),
  )
  return sentences
}

/** What a member of `tier` needs, in a week that is still being played. */
export function describeNeed(
  tier: TierRule,
  { leastMatches, absence }: Pick<LadderRules, 'leastMatches' | 'absence'>,
  rows: readonly TierRow[],
  moves: ReadonlyMap<string, Direction>,
  competitor: string,
): Words {
  const own = rows.find((row) => row.competitor === competitor)
  if (!own) {
    return tier.down > 0 && absence === 'down'
      ? msg('You are in {tier}, and have not played this week. Without a match you go down', { tier: tier.name })
      : msg('You are in {tier}, and have not played this week', { tier: tier.name })
  }
  const place = msg('You are {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in {tier}', {
    rank: own.rank,
    tier: tier.name,
  })
  const pointsToPass = (rival: TierRow) => rival.total - own.total + 1
  const move = moves.get(competitor)
  if (move === 'up') return msg('{place}. As it stands, you go up', { place })
  if (move === 'down') {
    const lastSafe = rows.findLast((row) => moves.get(row.competitor) !== 'down')
    if (!lastSafe) return msg('{place}. As it stands, you go down', { place })
    return msg(
      '{place}. As it stands, you go down. {points, plural, one {# more point} other {# more points}} would keep you in',
      { place, points: pointsToPass(lastSafe) },
    )
  }
  if (tier.up === 0) return msg('{place}. As it stands, you stay', { place })
  const rival = eligibleToGoUp(rows, leastMatches)[tier.up - 1]
  const matches = leastMatches - own.matches
  if (!rival || own.rank <= rival.rank)
    return msg('{place}. You need {matches, plural, one {# more match} other {# more matches}} to go up', {
      place,
      matches,
    })
  const points = pointsToPass(rival)
  if (own.matches < leastMatches)
    return msg(
      '{place}. You need {matches, plural, one {# more match} other {# more matches}} and {points, plural, one {# more point} other {# more points}} to go up',
      { place, matches, points },
    )
  return msg('{place}. {points, plural, one {# more point} other {# more points}} would take you up', { place, points })
}
