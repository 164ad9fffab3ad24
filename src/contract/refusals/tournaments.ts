import { template } from '#rules/messages.ts'
import type { RefusalTable } from './table.ts'

export const TOURNAMENTS_REFUSALS = {
  player_suspended: [409, template('That account is suspended, so it cannot be invited or added')],
  owner_only: [403, template('Only the owner of this organization can do this')],
  already_staff: [409, template('{name} is on the staff already')],
  owner_stays: [409, template('Make someone else the owner first')],
  key_unknown: [401, template('This API key does not work. It is mistyped, paused or ended')],
  too_many_keys: [409, template('An organization can have {most} API keys. End one that is no longer used')],
  invitation_gone: [404, template('That invitation has expired, or was answered or taken back')],
  plan_too_small: [409, template('{count} have a slot, so the plan must keep room for them')],
  plan_too_small_for_wild_cards: [
    409,
    template('{count} have a wild-card slot, so the plan must keep room for them'),
    'plan_too_small',
  ],
  plan_too_small_for_invited: [
    409,
    template(
      '{stage}, stage {position}, has {count, plural, one {# invited team} other {# invited teams}}, so the plan must keep room for them',
    ),
    'plan_too_small',
  ],
  wild_cards_devalued: [
    409,
    template('Wild cards have been taken, so no stage can be added after the one that they join'),
  ],
  wild_cards_moved: [409, template('Wild cards have been taken for their stage, so they must still join it')],
  byes_devalued: [
    409,
    template(
      'Teams of {stage} skip ahead, so no stage can be added, nor theirs removed. Change the stages once they have arrived',
    ),
  ],
  substitutes_in_use: [
    409,
    template(
      '{name} has {substitutes, plural, one {# substitute} other {# substitutes}}. Allow as many, or have that line-up changed first',
    ),
  ],
  all_is_fixed: [409, template('{why}'), 'tournament_over'],
  setting_is_fixed: [409, template('{why}')],
  stage_is_fixed: [409, template('{why}'), 'already_drawn'],
  already_published: [
    409,
    template('A published tournament is not replaced as a whole. Change it under Edit, or by an amendment'),
  ],
  not_published: [409, template('Publish the tournament first')],
  paid_entry_unavailable: [409, template('This site has no payment gateway, so it runs free tournaments only')],
  paid_entry_off: [409, template('Paid entry is off for this organization. The operator of the site can turn it on')],
  paid_entry_ended: [
    409,
    template('Paid entry ended for this organization on {day}. The operator of the site can renew it'),
    'paid_entry_off',
  ],
  game_not_approved: [
    409,
    template('This organization may charge for {games}, but not for {game}. The operator of the site can add a game'),
    'paid_entry_off',
  ],
  bank_details_needed: [
    409,
    template('The organization must add its bank details, under Account info, before it charges a fee'),
  ],
  terms_worse: [409, template('{why}')],
  no_check_in: [409, template('This entry does not need to check in')],
  check_in_not_open: [409, template('Check-in has not opened yet')],
  check_in_closed: [409, template('Check-in is closed')],
  no_entry_code: [409, template('This tournament has no entry code to change')],
  cannot_reopen: [409, template('A free scrim can be reopened only for 7 days after its start')],
  reopen_unfinished: [
    409,
    template('This tournament has not finished, so you can correct it as it is'),
    'cannot_reopen',
  ],
  reopen_cancelled: [
    409,
    template('A cancelled tournament cannot be reopened. Copy it to hold it again'),
    'cannot_reopen',
  ],
  cancel_after_settlement: [
    409,
    template('{amount} of the entry fees has been settled, so they cannot be refunded. Finish the tournament again'),
    'paid_out',
  ],
  still_disputable: [
    409,
    template('A result can be disputed until {time}. Wait until then, or confirm the finish again'),
  ],
  scrim_keeps_its_day: [
    409,
    template(
      'This lobby must start on {day}, or by 6:00 the next morning. For another day, cancel it and use the lobby of that day',
    ),
  ],
  scrim_sponsors: [409, template("A scrim shows its organization's sponsors, and has none of its own")],
  sponsor_twice: [400, template('{name} has that logo already')],
  sponsors_changed: [409, template('Someone has just changed the sponsors. Look at them again before you save')],
  scrim_has_one_lobby: [409, template('A scrim is one lobby. Change its slots in the series')],
  stages_left: [409, template('{stage} has not been drawn yet')],
} as const satisfies RefusalTable
