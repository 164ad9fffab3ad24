import type { AlertKind } from './alerts.ts'
import { msg, type Words } from './messages.ts'

/**
 * The mail that a reader can unsubscribe from, and what each list is about. `organizers` is what staff send to an
 * address, which may have no account. The others are kinds of alert. Mail about money is on no list.
 */
export const MAIL_LISTS = {
  invite: msg('invites to join a team'),
  entry: msg(
    'your slots: one that is offered, given or lost, check-in, line-ups, where your UID is entered, bans, and tournaments that are cancelled or reopened',
  ),
  draw: msg('the group that you are drawn into'),
  schedule: msg('new match times and changes to your tournaments'),
  result: msg('disqualifications and answers to your disputes'),
  qualified: msg('whether you reach the next stage'),
  announcement: msg('announcements from organizers'),
  staff: msg('invitations to be staff, and the lobbies that you referee'),
  organizers: msg('team passes, changes to tournaments that you are invited to, and invitations to be staff'),
} as const satisfies Partial<Record<AlertKind | 'organizers', Words>>

export type MailList = keyof typeof MAIL_LISTS
export const MAIL_LIST_NAMES = Object.keys(MAIL_LISTS) as [MailList, ...MailList[]]
export const isMailList = (name: string): name is MailList => Object.hasOwn(MAIL_LISTS, name)

export const whatStops = (list: MailList) =>
  msg('If you unsubscribe, you get no mail about {topics}.', { topics: MAIL_LISTS[list] })
export const whatHasStopped = (list: MailList) => msg('You get no mail about {topics}.', { topics: MAIL_LISTS[list] })

/** The code follows the #, so it is in no log, referrer or link preview. */
export const unsubscriptionPath = (code: string) => `/unsubscription#${code}`
/** Where a mail app posts its one click. It sends nothing that follows a #, so there the code is in the query. */
export const ONE_CLICK_PATH = '/unsubscribe'
