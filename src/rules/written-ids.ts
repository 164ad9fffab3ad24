import { ID_KINDS, type IdKind } from './player-ids.ts'

// Finds a Riot ID, a player tag or an id of free text among other words. UIDs are found by player-text.ts.

export interface WrittenId {
  /** Of the id with its label. */
  index: number
  length: number
  /** As it is written. */
  id: string
  isLabelled: boolean
}

const START = String.raw`(?<![\p{L}\p{N}])`
const GAME = String.raw`(?:(?:in.?game|game|player|riot|valorant|coc|clash)\s?)?`
const ID_LABEL = String.raw`${START}${GAME}u?id(?: ?\d)?(?: ?[-–—:=>]+ ?| )`
const TAG_LABEL = String.raw`${START}${GAME}(?:u?id|tag)(?: ?\d(?= ?[-–—:= ]))?(?: ?[-–—:=>]+ ?| )`
const RIOT_TAG = / ?# ?[\p{L}\p{M}\p{N}]{3,5}(?![\p{L}\p{M}\p{N}])/u
/** A Riot name may have spaces, so it reaches back to its label or to one of these marks. */
const BEFORE_RIOT_NAME = /^.*(?:[:=|,;(→>]|\s[-–—/]|[-–—]\s)\s*/u
const UP_TO_LABEL = new RegExp(`^(.*?)${ID_LABEL}(?=[^#]{3})`, 'iu')

const LABELLED_TAG = new RegExp(
  String.raw`${TAG_LABEL}(# ?[a-z\d]{3,12}|[0289cgjlopqruvy]{3,12})(?![\p{L}\p{N}])`,
  'iu',
)
const TAG = /#[a-z\d]{3,12}(?![\p{L}\p{N}])/iu
const LABELLED_TEXT = new RegExp(String.raw`${START}${GAME}u?id(?: ?\d)?(?: ?[:=]| [-–—])[- ]*([^,;|()]+)`, 'iu')
const TEXT_SET_APART = /(?<=\S(?: [-–—|] | ?\())[^\s()]+(?=\)?$)/u

function findRiotId(text: string): WrittenId | undefined {
  const tag = RIOT_TAG.exec(text)
  if (!tag) return undefined
  const before = text.slice(0, tag.index)
  const afterMark = BEFORE_RIOT_NAME.exec(before)?.[0].length ?? 0
  const [upToName = '', upToLabel = ''] = UP_TO_LABEL.exec(before) ?? []
  const isLabelled = upToName.length > 0 && upToName.length >= afterMark
  const end = tag.index + tag[0].length
  const index = isLabelled ? upToLabel.length : afterMark
  return { index, length: end - index, id: text.slice(isLabelled ? upToName.length : afterMark, end), isLabelled }
}

function findByPatterns(text: string, labelled: RegExp, bare: RegExp): WrittenId | undefined {
  const found = labelled.exec(text) ?? bare.exec(text)
  if (!found) return undefined
  const [whole, afterLabel] = found
  return { index: found.index, length: whole.length, id: (afterLabel ?? whole).trim(), isLabelled: Boolean(afterLabel) }
}

export function findWrittenId(text: string, kind: IdKind): WrittenId | undefined {
  if (kind === ID_KINDS.riotId) return findRiotId(text)
  if (kind === ID_KINDS.playerTag) return findByPatterns(text, LABELLED_TAG, TAG)
  return findByPatterns(text, LABELLED_TEXT, TEXT_SET_APART)
}

/** Whether a # tells an id of this kind from a name. */
export const isMarkedByHash = (kind: IdKind) => kind === ID_KINDS.riotId || kind === ID_KINDS.playerTag

/** The in-game name that an id holds, which only a Riot ID does. */
export function nameInId(id: string, kind: IdKind): string {
  return kind === ID_KINDS.riotId && id.includes('#') ? id.slice(0, id.indexOf('#')).trim() : ''
}
