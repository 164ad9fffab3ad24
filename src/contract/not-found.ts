import { msg } from '#rules/messages.ts'
import { Refusal } from './refusals.ts'

/** A sentence for each, since in other languages the thing changes the words around it. */
const NOT_FOUND = {
  name: msg('We could not find that name'),
  post: msg('We could not find that post'),
  text: msg('We could not find that text'),
  amendment: msg('We could not find that amendment'),
  'API key': msg('We could not find that API key'),
  ban: msg('We could not find that ban'),
  certificate: msg('We could not find that certificate'),
  device: msg('We could not find that device'),
  dispute: msg('We could not find that dispute'),
  duel: msg('We could not find that duel'),
  'entry in this stage': msg('We could not find that entry in this stage'),
  'entry in this tournament': msg('We could not find that entry in this tournament'),
  'entry of yours': msg('We could not find that entry of yours'),
  entry: msg('We could not find that entry'),
  'failed job': msg('We could not find that failed job'),
  'failed refund': msg('We could not find that failed refund'),
  'group in that stage': msg('We could not find that group in that stage'),
  group: msg('We could not find that group'),
  image: msg('We could not find that image'),
  'match in that group': msg('We could not find that match in that group'),
  match: msg('We could not find that match'),
  'member of the staff': msg('We could not find that member of the staff'),
  order: msg('We could not find that order'),
  organization: msg('We could not find that organization'),
  "organization's bank details": msg("We could not find that organization's bank details"),
  page: msg('We could not find that page'),
  payment: msg('We could not find that payment'),
  picture: msg('We could not find that picture'),
  player: msg('We could not find that player'),
  prize: msg('We could not find that prize'),
  refund: msg('We could not find that refund'),
  ruling: msg('We could not find that ruling'),
  season: msg('We could not find that season'),
  series: msg('We could not find that series'),
  'set of tiers': msg('We could not find that set of tiers'),
  'stage among those drawn': msg('We could not find that stage among those drawn'),
  stage: msg('We could not find that stage'),
  'stopped refund': msg('We could not find that stopped refund'),
  'team in this season': msg('We could not find that team in this season'),
  team: msg('We could not find that team'),
  "team's entry": msg("We could not find that team's entry"),
  tournament: msg('We could not find that tournament'),
  username: msg('We could not find that username'),
}

export type Thing = keyof typeof NOT_FOUND

export const notFound = (thing: Thing) => new Refusal('not_found', { sentence: NOT_FOUND[thing] })
