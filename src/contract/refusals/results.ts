import { template } from '#rules/messages.ts'
import type { RefusalTable } from './table.ts'

export const RESULTS_REFUSALS = {
  no_result_screen: [
    400,
    template('That picture shows no result screen. Use the one that lists each team with its kills'),
  ],
  screens_too_heavy: [
    503,
    template('This server has too little memory free to read a screenshot. Type the result instead'),
  ],
  staff_only: [403, template('Only the staff of this organization can do this')],
  not_for_referees: [403, template('A referee handles rooms and results only. Ask an admin')],
  not_your_lobby: [403, template('{group} is not one of your lobbies. Ask an admin to give it to you')],
  own_lobbies_only: [
    403,
    template('A referee announces to their own lobbies only. Pick one, or all of them'),
    'not_for_referees',
  ],
  no_own_lobbies: [409, template('You have no lobbies of your own in this stage. Pick a group, or the whole stage')],
  referee_not_staff: [400, template('A referee must be on the staff. The owner can invite them, under Staff')],
  placements_unfinished: [409, template('This tournament has no final order until it is finished')],
  entrants_only: [403, template('Only the players of this group and the staff can see this')],
  draw_played: [409, template('{what} has a result, so its draw stands')],
  already_scheduled: [409, template('{stage} has matches already. Replace them, or add one to a group')],
  schedule_played: [
    409,
    template('{stage} has had a result, so its schedule cannot be replaced. Shift it, or edit a match'),
  ],
  matches_overlap: [409, template('Teams of {group} would be in {first} and {second} at once')],
  in_doubt: [409, template('{doubts}')],
  nothing_to_shift: [409, template('There is no match without a result to move')],
  shifted_meanwhile: [409, template('{earlier}. If yours is a further change, say so and send it again')],
  invalid_rooms: [400, template('{faults}')],
  disputes_open: [409, template('{count, plural, one {# dispute is} other {# disputes are}} still to answer')],
  dispute_too_late: [409, template('The time to dispute this result is over')],
  already_disputed: [409, template('Your team has already disputed this result')],
  bench_cannot_dispute: [
    403,
    template('Only the captain and the players of the line-up can dispute a result. Ask one of them'),
  ],
  already_answered: [409, template('This dispute has been answered')],
  no_result: [409, template('This match has no result')],
  result_conflict: [
    409,
    template('Someone else changed this result while you were working on it, so yours was not saved'),
  ],
  played_in_duels: [409, template('{stage} is head to head, so its matches follow its bracket. Open the duel instead')],
  own_duel: [403, template('You play in this duel, so another referee has to do this'), 'staff_only'],
  duel_has_no_length: [400, template('A duel has a start, but no length in minutes'), 'invalid_input'],
  referee_called: [
    409,
    template('A side of {duel} has called a referee about its result. Correct it, or hand the duel back'),
    'disputes_open',
  ],
  no_points_in_elimination: [409, template('{stage} is an elimination, so it has no points to give or take')],
  rank_is_shared: [
    409,
    template(
      'Teams that go out in the same round of {stage} share their rank and its prize, so there is no tie to decide',
    ),
  ],
  duels_unfinished: [409, template('{stage} has a duel still to play'), 'stage_unfinished'],
  match_replayed: [409, template('{name} stands in for this match. Void that first, or both would count')],
  not_tied: [409, template('{name} does not share its rank with anyone')],
  already_disqualified: [409, template('{name} is disqualified already')],
  plays_later: [409, template('{name} has gone on to a later stage. Disqualify it there')],
  stage_unfinished: [409, template('{group} of {stage} has a match still to schedule or a result still to post')],
  stage_deserted: [
    409,
    template(
      'Every team has left {stage} before its first result. Add teams to it and play a match, or cancel the tournament',
    ),
    'stage_unfinished',
  ],
  stage_closed: [409, template('{stage} is over: the next stage has been drawn')],
  qualifiers_would_change: [409, template('This changes who advanced from {group}, so it is not saved yet. {change}')],
  champion_would_change: [
    409,
    template('This changes the champion, so it is not saved yet. {change}'),
    'qualifiers_would_change',
  ],
  match_has_result: [409, template('Withdraw the result before removing its match')],
  match_voided: [409, template('This match is void. It stays, so that everyone can see why')],
  invalid_result: [400, template('{faults}')],
} as const satisfies RefusalTable
