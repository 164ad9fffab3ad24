import { template } from '#rules/messages.ts'
import type { RefusalTable } from './table.ts'

export const ENTRIES_REFUSALS = {
  guardian_unconfirmed: [409, template('{name} needs a parent or guardian to confirm before a paid entry')],
  leader_only: [403, template('Only the team leader can do this')],
  team_playing: [409, template('The team has an entry in {tournament}. It can disband once that is over')],
  tournament_over: [409, template('This tournament is over')],
  terms_changed: [409, template('The amount has just changed. Look at it again before you go on')],
  admission_changed: [
    409,
    template('The organizer has just changed what it takes to enter. Reload the page, and enter again'),
  ],
  no_wild_cards: [409, template('This tournament has no wild-card slots')],
  has_wild_card_slot: [
    409,
    template('You already hold, or wait for, a wild-card slot. Take that one, or give it up first'),
    'other_slot',
  ],
  has_ordinary_slot: [
    409,
    template('You already hold, or wait for, an ordinary slot. Take that one, or give it up first'),
    'other_slot',
  ],
  slot_is_free: [409, template('A slot is free, so there is no need to wait. Register for it')],
  already_waiting: [
    409,
    template('You are on the waiting list, and will be told when a slot is free'),
    'tournament_full',
  ],
  registration_not_open: [409, template('Registration has not opened yet')],
  registration_closed: [409, template('Registration is closed')],
  tournament_full: [409, template('This tournament is full')],
  too_few_slots: [
    409,
    template('Only {left} of the slots are left for {wanted} teams. None was added'),
    'tournament_full',
  ],
  name_taken: [409, template('{name} is in the list twice, or already in this tournament. None was added')],
  invited_uid_taken: [
    409,
    template('The UID of {name}, in {team}, already plays for {other}. None was added'),
    'player_already_entered',
  ],
  not_invited: [409, template('Only an invited team can be removed. Reject any other entry, which refunds it')],
  team_needed: [400, template('You need a team to register for this tournament')],
  solo_only: [400, template('This is a solo tournament. Register without a team')],
  wrong_game: [409, template("You don't have a {game} team")],
  lineup_played: [409, template('This line-up has begun to play, so it cannot change')],
  entry_over: [409, template('This entry no longer has a slot')],
  contact_of_account: [409, template('{name} has a captain with an account, who keeps their own phone and email')],
  no_pass: [
    409,
    template('This entry has no pass, since its players have accounts and see their room when they sign in'),
  ],
  pass_for_captain: [
    403,
    template("Only the entry's captain and the organizer's admins can get its pass"),
    'leader_only',
  ],
  pass_unknown: [
    404,
    template(
      'This link is cut short or was replaced, or its team was removed. Ask your captain or the organizer for the new link',
    ),
  ],
  pass_withdrawn: [
    410,
    template('{name} has withdrawn. To play, enter again while registration is open'),
    'pass_ended',
  ],
  pass_lapsed: [
    410,
    template('{name} has no slot, and no longer waits for one. To play, enter again while registration is open'),
    'pass_ended',
  ],
  pass_rejected: [410, template('The organizer turned {name} away. Ask your captain, who was told why'), 'pass_ended'],
  pass_no_show: [
    410,
    template('{name} did not check in, so its slot is gone. Ask the organizer if one is free'),
    'pass_ended',
  ],
  pass_disqualified: [
    410,
    template('{name} is disqualified. The reason is under the standings, or ask the organizer'),
    'pass_ended',
  ],
  pass_replaced: [409, template('That pass has been replaced, so its link does not work. Send the new one')],
  too_many_pass_mails: [
    429,
    template('You can mail {most, number} passes a day. Send these on WhatsApp, export them, or mail them tomorrow'),
    'too_many_requests',
  ],
  no_slot_yet: [409, template('{name} can check in once its slot is confirmed')],
  game_details_missing: [409, template('Game details not set')],
  member_game_details_missing: [
    409,
    template('One of team member has not set its game details'),
    'game_details_missing',
  ],
  lineup_must_be_typed: [
    400,
    template('{game} has no standing teams here, so type the name of your team and its players'),
  ],
  riot_id_unfit: [
    409,
    template("A player's Valorant profile has a tagline that is not 3 to 5 letters or digits. Correct it first"),
  ],
  uid_twice: [409, template('Two players of the line-up have the same game UID')],
  accounts_only: [409, template('Every player of this tournament needs an account, so a line-up cannot be typed')],
  squad_or_team: [400, template('Give either squad, or teamId with its lineup'), 'invalid_input'],
  team_name_needed: [400, template('Team name is required'), 'invalid_input'],
  too_few_typed: [409, template('Too few players: the line-up needs {least}, and has {given}'), 'not_enough_members'],
  too_many_typed: [400, template('Too many players: the line-up can have {most}, and has {given}'), 'lineup_too_large'],
  not_your_uid: [409, template('This place is yours, and the {label} of your account is {uid}'), 'uid_locked'],
  declaration_needed: [
    400,
    template("Declare that every player is 18 or over, or has a parent's or guardian's consent"),
  ],
  claim_link_dead: [
    404,
    template('This link was replaced, or its entry is over. Ask the captain for a new one'),
    'link_dead',
  ],
  place_gone: [409, template('The line-up has just changed. Look at it again')],
  place_taken: [
    409,
    template('Someone has already claimed the place of {name}. If that is wrong, the captain can undo it'),
  ],
  has_place: [409, template('You are already in this line-up, as {name}')],
  other_uid: [
    409,
    template('The {label} of your account is {uid}, and that of {name} is another. Correct whichever is wrong'),
  ],
  plays_for_other_entry: [
    409,
    template('You already play for another entry of this tournament'),
    'player_already_entered',
  ],
  uid_taken_out: [
    409,
    template('The owner of this UID took it out of your line-up. To field them, invite them to your team'),
  ],
  uid_not_typed: [
    409,
    template(
      'Your UID is in no unclaimed place of this tournament. If another account plays under it, tell the organizer',
    ),
  ],
  not_claimed: [409, template('That player has not claimed a place in this line-up')],
  pass_taken_over: [
    409,
    template('This entry has a captain already. Ask them for the link by which you claim your place'),
  ],
  team_entered_twice: [409, template('{team} has another entry in this tournament. Withdraw that one first')],
  not_taken_over: [409, template('Nobody has taken this entry over')],
  entry_code_needed: [403, template('This tournament needs an entry code. Ask its organizer for it')],
  wrong_entry_code: [403, template('That is not the entry code. Check it with the organizer')],
  domain_email_needed: [
    403,
    template('This tournament is for those with an email at {domains}. Add yours to your account, then enter again'),
    'other_email_domain',
  ],
  other_email_domain: [
    403,
    template(
      'This tournament is for those with an email at {domains}, and yours is {email}. Log out, then sign in with such an email',
    ),
  ],
  invalid_answer: [400, template('“{question}”: {fault}'), 'invalid_input'],
  unknown_question: [400, template('This tournament has no question with the key {key}'), 'invalid_input'],
  no_picture_asked: [409, template('This tournament asks for no picture')],
  already_registered: [409, template('You are already registered for this tournament')],
  held_by_other: [
    409,
    template('The former leader holds a slot for this team. They can pay for it, or it is freed when the hold ends'),
  ],
  player_already_entered: [409, template('{name}, or someone with the same game UID, is already in this tournament')],
  banned: [409, template('{name} is banned from the scrims of this organizer until {until}: {reason}')],
  banned_for_a_time: [
    409,
    template('{name} is banned from all events of this organizer until {until}, unless they lift it sooner: {reason}'),
    'banned',
  ],
  banned_for_good: [
    409,
    template('{name} is banned from all events of this organizer, who alone can lift the ban: {reason}'),
    'banned',
  ],
  barred: [
    409,
    template('{name} may not enter this tournament again, unless its organizer lifts the ban: {reason}'),
    'banned',
  ],
  ban_already_over: [400, template('That time has passed. Give a later one, or none to ban for good'), 'invalid_input'],
  unknown_account: [
    404,
    template('No account has that username or Assemble UID. Check it, or ban their game UID'),
    'not_found',
  ],
  uid_not_in_entry: [
    409,
    template('Nobody in the line-up of {name} has that UID. Look at it again, or ban the UID by itself'),
  ],
  not_banned: [409, template('This entry is not banned')],
  finished_before: [
    409,
    template('This tournament has been finished before, so {name} stays on its record. Disqualify it after the draw'),
  ],
  scrims_only: [
    409,
    template('This bans only an entry that a player made in a scrim. For any other, use POST /organizations/:id/bans'),
  ],
  invite_after_draw: [
    409,
    template('The groups are already drawn. To bring in a late team, add it to a group under Matches'),
    'already_drawn',
  ],
  remove_after_draw: [
    409,
    template('The groups are already drawn, so take {name} out or replace it instead'),
    'already_drawn',
  ],
  typed_uid_after_draw: [
    409,
    template('The groups are already drawn. Ask the organizer to change that line-up'),
    'already_drawn',
  ],
  draw_has_disqualified: [409, template('Revoke the disqualification of {name} first')],
  not_in_group: [409, template('{name} is no longer in {group}. Look at the slot list again')],
  already_in_group: [409, template('{name} is in {group} already. To change its slot, swap it with another team')],
  group_full: [409, template('{group} has no free slot. Replace one of its teams, or swap two')],
  groups_full: [
    409,
    template('No group has a free slot. Under Matches, put {name} in the place of another team'),
    'group_full',
  ],
  no_seat_to_give: [
    409,
    template(
      'All {slots} slots of the tournament are taken or on offer. Raise the slots under Edit, or take a team out first',
    ),
    'tournament_full',
  ],
  late_name_taken: [
    409,
    template('The name {name} is taken in this tournament. Pick that team if it is listed, or give another name'),
    'name_taken',
  ],
  lineup_gone: [409, template('{name} has no players left. Add it by name as a new team')],
  entered_again: [409, template('{name} has entered again, as {other}. Use that entry')],
  late_player_clash: [
    409,
    template(
      '{player} of {name} now plays for another entry. Change that line-up first, or add {name} by name as a new team',
    ),
    'player_already_entered',
  ],
  placed_elsewhere: [409, template('{name} has just been given a slot in {group}. Pick another team')],
  joins_later: [409, template('{name} has its place in {stage} already. Pick another team')],
  left_by_choice: [
    409,
    template(
      '{name} no longer has its place. If it wants to play after all, add it as a new team, under another name if it has results',
    ),
  ],
  not_a_no_show: [
    409,
    template('{name} did not miss a check-in. To bring it in after the draw, add it to a group under Matches'),
  ],
  first_stage_over: [
    409,
    template('The first stage is over. To let {name} play in {stage}, add it to a group under Matches'),
  ],
  no_show_too_soon: [
    409,
    template('No room of {name} is due yet, so it is not a no-show. Take it out with a full refund, or wait'),
  ],
  entry_eliminated: [409, template('{name} did not reach {stage}, so it has no slot to give up'), 'entry_over'],
  pass_was_replaced: [
    410,
    template('Another team has taken the slot of {name}. If that is wrong, ask the organizer'),
    'pass_ended',
  ],
  seed_is_done: [409, template('Seed {seed} has no duel left to play, so nobody can take it over')],
  bracket_full: [
    409,
    template('{stage} has no place where another team could still play. Replace a team, or undo the draw'),
    'group_full',
  ],
} as const satisfies RefusalTable
