import { msg, type Words } from './messages.ts'
import { inEnglish } from './reader.ts'

/** What can be reported, and have a part of it removed. */
export const SUBJECT_KINDS = ['player', 'team', 'organization', 'tournament', 'series', 'season'] as const
export type SubjectKind = (typeof SUBJECT_KINDS)[number]

export const CONTENT_PARTS = ['name', 'picture', 'text', 'post'] as const
export type ContentPart = (typeof CONTENT_PARTS)[number]

export const PARTS_OF: Record<SubjectKind, readonly ContentPart[]> = {
  player: ['name', 'picture', 'text', 'post'],
  team: ['name', 'picture', 'text', 'post'],
  organization: ['name', 'picture', 'text'],
  tournament: ['name', 'picture', 'text'],
  series: ['name', 'picture', 'text'],
  season: ['name', 'picture', 'text'],
}

export const PART_NAMES: Record<ContentPart, Words> = {
  name: msg('Name'),
  picture: msg('Picture'),
  text: msg('Text or link'),
  post: msg('Board post'),
}

export const KIND_NAMES: Record<SubjectKind, Words> = {
  player: msg('Player'),
  team: msg('Team'),
  organization: msg('Organizer'),
  tournament: msg('Tournament'),
  series: msg('Scrims'),
  season: msg('Season'),
}

/** What stands in for a removed name, such as "Team 3F9A01C2". It is stored as a name, so it has one language. */
export function neutralName(kind: SubjectKind, id: string): string {
  return `${inEnglish(KIND_NAMES[kind])} ${id.slice(0, 8).toUpperCase()}`
}
