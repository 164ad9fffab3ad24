import { template } from '#rules/messages.ts'
import type { RefusalTable } from './table.ts'

export const MONEY_REFUSALS = {
  not_yourself: [403, template('You can only do this for your own account')],
  operator_only: [403, template('Only an operator of this site can do this')],
  operator_stays: [409, template('An operator cannot be suspended')],
  still_under_age: [409, template('That profile still says under 18. The player has to correct the age first')],
  scrim_not_featured: [409, template('Home features only tournaments, so a scrim cannot be featured')],
  unlisted_not_featured: [409, template('Its organizer keeps this tournament unlisted, so it cannot be featured')],
  last_day_past: [409, template('The last day, {day}, has passed. Give a later one')],
  leader_registers: [403, template('Only team leader can start the registration process')],
  not_enough_members: [409, template('Not enough members in team')],
  lineup_needed: [400, template('Pick the players of the line-up')],
  lineup_too_large: [400, template('The line-up has more players than this tournament allows')],
  lineup_not_in_team: [400, template('Everyone in the line-up must be in the team')],
  cancel_after_prizes: [
    409,
    template('A prize has been sent, so this tournament cannot be cancelled. Finish it again'),
    'paid_out',
  ],
  order_failed: [502, template('Error creating order. Please try again.')],
  payment_unverified: [400, template('Payment verification failed')],
  payment_unchecked: [
    502,
    template('Payment validation failed. If you were charged, you get your slot or a refund by itself'),
  ],
  webhook_unverified: [400, template('The signature does not match the body')],
  refund_with_gateway: [
    409,
    template('The gateway may be sending this refund, so do not pay it yourself. Wait for its answer'),
  ],
  refund_made_at_gateway: [
    409,
    template(
      'The gateway has refunded {amount} of this payment, so do not pay it yourself. Retry it, to see what is left',
    ),
  ],
  refund_rest_differs: [409, template('The payer lacks {amount} of this refund, so stop it for that amount')],
  refund_transfer_differs: [
    409,
    template(
      'This refund is stopped for {amount}, so a transfer of another amount is not recorded. Put the difference right with the payer, and then record {amount}',
    ),
  ],
  refund_charged_back: [409, template('The payer has asked their bank for this money back, so do not pay it yourself')],
  refund_unchecked: [
    502,
    template('The gateway cannot say just now whether it has sent this refund, so do not pay it yet'),
  ],
  refund_stopped: [409, template('This refund is already stopped. Whoever stopped it may have paid it another way')],
  refund_not_stopped: [
    409,
    template('This refund is not stopped, so the gateway may still send it. Stop it, and then record your transfer'),
  ],
  refund_paid_otherwise: [
    409,
    template(
      'This transfer is not recorded, because the gateway or another transfer has paid the refund. If you sent it too, the payer has it twice',
    ),
  ],
  refund_already_paid: [409, template('This refund has already been paid')],
  payment_refunded: [409, template('This payment could not be given a slot, so it is being refunded in full')],
  tie_on_a_prize: [409, template('{names} are level on every tie-break for a prize. Decide the tie with a ruling')],
  mvp_did_not_play: [400, template('The MVP must be from a line-up that played in the last stage')],
  award_unnamed: [400, template('Say who wins {award}, or that nobody does'), 'invalid_input'],
  no_such_award: [400, template('This tournament has no award called {award}'), 'invalid_input'],
  award_winner_did_not_play: [
    400,
    template('The winner of {award} must be from a line-up that played in the last stage'),
    'invalid_input',
  ],
  payout_on_hold: [
    409,
    template('The tournament is reopened, so this prize may change. Finish it again before you pay'),
  ],
  payout_recorded: [
    409,
    template(
      'This prize has just been recorded as sent, as {reference}. Do not send it again. If that is wrong, open the record anew and correct it',
    ),
  ],
  payout_not_due: [409, template('This prize has gone to another winner after a correction, so nothing of it is owed')],
  payout_confirmed: [409, template('The winner has confirmed this prize, so it cannot change')],
  payout_sent: [409, template('This prize has been sent. If it has not reached you, dispute it first')],
  payout_not_sent: [409, template('No transfer has been recorded for this prize yet')],
  upi_not_given: [409, template('The winner did not give the UPI id {upiId}')],
  upi_missing: [409, template('The winner has not given a UPI id yet')],
  pan_not_asked: [409, template('The organizer has not asked for your PAN, so you need not give it')],
  pan_without_account: [409, template('This winner has no account here. Ask them for their PAN yourself')],
  withheld_too_much: [400, template('Tax withheld must be less than the prize of {gross}'), 'invalid_input'],
  not_over_yet: [409, template('Settle once the tournament is over. Until then its fees may have to be refunded')],
  held_for_chargebacks: [
    409,
    template('{held} is held until its chargebacks are decided, so {amount} can be settled now'),
  ],
  more_than_owed: [409, template('The organization is owed {amount} for this tournament')],
  more_than_it_owes: [409, template('The organization owes {amount} for this tournament'), 'more_than_owed'],
  reference_used: [409, template('That transfer is already recorded for this tournament')],
} as const satisfies RefusalTable
