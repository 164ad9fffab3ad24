import { template } from '#rules/messages.ts'
import type { RefusalTable } from './table.ts'

export const SEASONS_REFUSALS = {
  other_tier: [403, template('{name} is in {tier}, and only teams in {allowed} can enter')],
  in_no_tier: [
    403,
    template('{name} is in no tier, and only teams in {allowed} can enter. Ask the organizer for a place'),
    'other_tier',
  ],
  unknown_tier: [400, template("One of these is not among the organization's tiers for {game}. Pick the tiers again")],
  game_has_tiers: [409, template('This organization has tiers for {game} already. Edit those')],
  tier_is_gone: [409, template('That tier has been removed. Reload the page')],
  tier_limits_event: [409, template('{event} is limited to {tier}. Change its tiers first, or wait until it is over')],
  tier_has_teams: [
    409,
    template('{tier} still has {teams, plural, one {# team} other {# teams}}. Move them or take them out first'),
  ],
  no_team_at_link: [
    400,
    template(
      'There is no team at the {nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} link of the list. It may have disbanded',
    ),
  ],
  team_of_other_game: [400, template('{name} is not a {game} team')],
  week_not_over: [409, template('The week of {week} is not over yet')],
  week_is_closed: [409, template('The week of {week} is closed, and has no moves left to make')],
  earlier_week_first: [409, template('Make or skip the moves for the week of {week} first')],
  week_is_disputed: [409, template('{lobby} has an open dispute. Answer it before anyone moves')],
  moves_changed: [409, template('The moves have changed since you saw them. Check them again')],
  season_of_others: [409, template('A season works only with the events of its own organization')],
  season_other_game: [409, template('{event} is of another game than {season}, which is for {game}')],
  season_game_fixed: [409, template('A season keeps its game while it counts any event. Take those out first')],
  season_days_reversed: [400, template('The last day cannot be before the first')],
  season_empty: [409, template('{season} has no table until one of its events is finished')],
  season_tie_on_the_cut: [
    409,
    template(
      '{names} are level on every tie-break for the last place. Invite the best {more}, or only the best {fewer} and add your choice by hand',
    ),
  ],
  season_tie_at_the_top: [
    409,
    template(
      '{names} are level on every tie-break for first place. Invite the best {more}, or add your choice by hand',
    ),
  ],
  teams_have_met: [409, template('{first} and {second} both played in {event}, so they cannot be merged')],
  split_of_two_teams: [409, template("Those entries are not all one team's. Load the table again")],
  series_fixed: [
    409,
    template('A series keeps its game, mode and scoring, so that its weekly table adds up. Start another one'),
  ],
} as const satisfies RefusalTable
