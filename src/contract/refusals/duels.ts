import { template } from '#rules/messages.ts'
import type { RefusalTable } from './table.ts'

export const DUELS_REFUSALS = {
  sign_in_required: [401, template('Please log in to continue')],
  approvals_pending: [
    409,
    template('{count, plural, one {# entry is} other {# entries are}} still to approve or reject'),
  ],
  nobody_to_draw: [409, template('There are no confirmed entries to draw')],
  already_drawn: [409, template('The groups are already drawn')],
  draw_changed: [409, template('Who goes into this draw has just changed. Look at it again before you go on')],
  undo_after_result: [
    409,
    template('{stage} has a result, so its draw stands. Replace or move single teams under Matches'),
    'draw_played',
  ],
  played_in_group: [
    409,
    template('{name} has a result in {group}, so it cannot move. Correct that result first, or take the team out'),
    'draw_played',
  ],
  has_left: [409, template('{name} has left this stage. To bring it back, add it to its group again')],
  invalid_draw: [400, template('{fault}')],
  not_head_to_head: [409, template('{stage} is a battle royale, so it has no duels')],
  no_such_round: [
    400,
    template('Round {round} of the {bracket} bracket is not in {stage}, or is listed twice'),
    'invalid_input',
  ],
  sides_only: [403, template('Only the two sides of this duel and its referees can do this'), 'entrants_only'],
  duel_captain_only: [403, template("Only the captain of one of this duel's sides can do this"), 'leader_only'],
  host_only: [403, template('The other side hosts this duel, so its captain posts the lobby code')],
  duel_not_ready: [409, template('This duel is still waiting for one of its sides')],
  duel_not_played: [409, template('This duel is not played, since it has no two sides')],
  duel_decided: [409, template('This duel has its result. If that is wrong, dispute it or call a referee')],
  duel_reported: [409, template('A score has been reported for this duel. Answer it, or call a referee')],
  duel_changed: [409, template('The sides of this duel have changed, so nothing was saved')],
  earlier_duel_first: [409, template('A side of this duel has an earlier duel to play first')],
  too_soon_to_ready: [409, template('You can say that you are ready from {time}')],
  sides_not_ready: [409, template('Both sides have to be ready first')],
  no_veto: [409, template('This stage has no map veto')],
  veto_not_over: [409, template('The map veto has to end first')],
  veto_moved_on: [409, template('That turn is over. Look at the veto again')],
  not_your_turn: [409, template("It is the other side's turn")],
  not_a_choice: [400, template('Choose one of these: {choices}'), 'invalid_input'],
  duels_would_be_undone: [
    409,
    template('This is not saved yet, because it would undo {duels}. If you confirm, the right teams play again'),
  ],
  replay_too_late: [
    409,
    template('A duel would have to be played again, and {stage} is over. Undo the next draw first'),
    'stage_closed',
  ],
  walkover_stands: [
    409,
    template('A side of this duel has left or is disqualified. To play it after all, take that team back'),
  ],
  in_a_duel: [409, template('{name} has begun a duel, so it cannot be moved'), 'draw_played'],
  played_as_seed: [
    409,
    template('{name} has played as seed {seed}, so it can only come back to that seed'),
    'draw_played',
  ],
  seed_has_played: [409, template('That would undo {duel}, which has been played')],
  tie_on_the_cut: [
    409,
    template('{names} of {group} are level on every tie-break for a qualifying place. Decide the tie with a ruling'),
  ],
} as const satisfies RefusalTable
