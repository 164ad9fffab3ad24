import { STAMP } from './chat-stamp.ts'
import { plainDigits, readPhone } from './phones.ts'
import { ID_KINDS, type IdKind } from './player-ids.ts'
import { GAP, type PlayerText, readPlayerText } from './player-text.ts'
import { isMarkedByHash } from './written-ids.ts'

const CAPTAIN = `(?:team )?(?:igl|leader|captain|capt?|कप्तान)`
const SUBSTITUTE = `(?:sub(?:stitute)?|extra|reserve|backup)s?(?: players?)?`
const ROLE = `(?:(${CAPTAIN})|(${SUBSTITUTE}))`
const FIELD = String.raw`(?:['’]s)? (?=(?:ign|u?id|name|in.?game name)\b)`
const ROLE_FIRST = new RegExp(String.raw`^${ROLE}(?: ?\d)?(?:${GAP}|${FIELD}|(?<=igl|substitute)[- ])`, 'iu')
const ROLE_ASIDE = new RegExp(
  String.raw` ?[([] ?(?:${ROLE}|c|optional|if any) ?[)\]]|(?: [-–—|] ?|(?<=\d{5}) )${ROLE}$`,
  'iu',
)
const PLAYER_NUMBER = new RegExp(
  String.raw`^(?:(?:player|member|खिलाड़ी|p)[ #-]{0,3}0?(1[0-2]|\p{Nd})|(\d)(?:st|nd|rd|th) player)(?:${GAP}|${FIELD}|[.)-] ?| )`,
  'iu',
)
const LIST_NUMBER =
  /^(?:[#([]?(?:1[0-2](?=[.)] )|0?\p{Nd})(?: ?[.):\]]+[- ]*| [-–—] ?|[-–—] |$)|#\d |[①-⑨❶-❾➀-➈➊-➒][.) ]*)/u
const LOOSE_NUMBER = /^(\d)[- ]/
const TEAM = new RegExp(
  `^(?:(?:team|squad|clan|टीम)(?:['’]s| का)? ?(?:name|नाम)(?:${GAP}|[- ])|(?:team|squad|clan|टीम)${GAP})`,
  'iu',
)
const PHONE_WORD = String.raw`(?:whats ?app|phone|mobile|contact|call(?: me)?|mob|ph|wa|wp|(?<!id )(?:number|no\.)|मोबाइल|फ़?ोन|नंबर)`
const PHONE = new RegExp(
  String.raw`(?:(?<![\p{L}\p{N}])${PHONE_WORD}(?: ?(?:number|num|no|नंबर))?[-–—:=>.)\s]*|(?=\+91))(\+?\p{Nd}[\p{Nd} -]{5,}\p{Nd})\)?`,
  'iu',
)
const OTHER_CONTACT =
  /(?:^|[|,(] ?| )(?:(?:discord|dc|e-?mail|gmail|insta(?:gram)?|telegram)(?: ?(?:id|tag|name|username))? ?[-–—:=].*|\S+@\S+\.\w+.*|https?:.*|<@.*)/i
const CONTACT_LABEL = new RegExp(
  `^(?:(?:team|igl|leader|captain)(?:['’]s)? )*(?:${PHONE_WORD}|discord|e-?mail|insta(?:gram)?)(?: (?:number|no|id|tag))?[-–—:=. ]*$`,
  'iu',
)
const OTHER_FIELD = /^[\p{L}\p{M} '’./]{2,30}[:=]/u
const NOT_A_PLAYER =
  /^(?:team |clan |your )?(?:tag|logo|slot|age|city|state|college|school|pin ?code|upi|utr|payment|transaction|date|time|roll|aadhaa?r|whats ?app|phone|mobile|contact)\b[\p{L} .]*[-–—:=]/iu
const EMOJI = /(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)[\u200d\ufe0f]*/gu

type Role = 'captain' | 'substitute'

export interface SquadLine {
  /** Empty where the label stands alone, above the name. */
  teamName?: string
  phone?: string
  player?: PlayerText
  role?: Role
  /** It says "Player 2" or the like, and is not merely numbered. */
  saysPlayer?: boolean
  /** It has no number and no label. */
  isBare?: boolean
  /** Some of it is of no use to a line-up. */
  hasRest?: boolean
}

/** The line without the time, sender, emphasis, emoji and bullets of a chat. */
export function unwrapLine(line: string, { keepEmoji = false } = {}): string {
  const visible = line
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff`]|\p{Cc}\[[\d;]*m/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
  const unstamped = visible.replace(STAMP, '')
  const message = unstamped === visible ? visible : unstamped.replace(/^[^:]{1,40}:(?: |$)/, '')
  return message
    .replace(/(?<![\p{L}\p{N}])\*+([^*]+)\*+|^\*+|\*+$/gu, '$1')
    .replace(/(\d)\ufe0f?\u20e3[.)]?/g, '$1) ')
    .replace(/🆔/gu, ' ID ')
    .replace(/[📞📱📲☎]\ufe0f?/gu, ' phone ')
    .replace(/[👉➡➤➜]\ufe0f?/gu, ' - ')
    .replace(EMOJI, keepEmoji ? '$&' : ' ')
    .replace(/ +/g, ' ')
    .replace(/^(?:[-–—>•·▪●○◆■►▶] ?| )+/, '')
    .trim()
}

/** Whether a line is a label such as "WhatsApp number:", and the next one holds its value and no player. */
export function isContactAbove(line: string, next: string, kind: IdKind): boolean {
  const { inGameName, gameUid } = readPlayerText(next, kind)
  // A Discord name has the form of a Riot ID.
  if (/discord/i.test(line) && isMarkedByHash(kind)) return CONTACT_LABEL.test(line) && !next.includes(' ')
  return CONTACT_LABEL.test(line) && !next.includes(':') && !(inGameName && gameUid && !next.startsWith('+'))
}

/** Reads an unwrapped line. "2 Ravi" has a number only where the second player is next, as "7 Star" may be a name. */
export function readSquadLine(line: string, nextNumber: number, kind: IdKind = ID_KINDS.uid): SquadLine {
  const unlisted = line.replace(LIST_NUMBER, '').trim()
  const isLoose = unlisted === line && LOOSE_NUMBER.exec(line)?.[1] === String(nextNumber)
  const text = isLoose ? line.slice(2) : unlisted
  const team = TEAM.exec(text)
  if (team) return { teamName: text.slice(team[0].length).trim() }

  const withoutOthers = text.replace(OTHER_CONTACT, '')
  const contact = PHONE.exec(withoutOthers)
  const phone = readPhone(contact?.[1] ?? '')
  const rest = withoutOthers.replace(PHONE, '').replace(/[-–—|,(\s]+$/, '')
  const hasRest = withoutOthers !== text || (contact !== null && !phone)
  const found = readPlayerPart(rest, kind)
  // "Leader's WhatsApp: …" leaves words that are no player's name.
  const isContactOnly = (contact || hasRest) && !found.player.gameUid && !found.player.label && !found.saysPlayer
  if (isContactOnly) return { phone, hasRest }

  const isLabelled = found.role || found.saysPlayer || found.player.label
  const isOwnTag = kind === ID_KINDS.playerTag && /^tag\b/i.test(rest)
  const isOtherField =
    (NOT_A_PLAYER.test(rest) && !isOwnTag) || (OTHER_FIELD.test(found.player.inGameName) && !isLabelled)
  if (isOtherField || found.player.hasSpareNumber) return { phone, hasRest: true }
  return { ...found, phone, hasRest, isBare: !isLabelled && text === line }
}

function readPlayerPart(text: string, kind: IdKind) {
  const aside = ROLE_ASIDE.exec(text)
  const plain = text.replace(ROLE_ASIDE, '').trim()
  const numbered = PLAYER_NUMBER.exec(plain)
  const unnumbered = plain.slice(numbered?.[0].length)
  const first = ROLE_FIRST.exec(unnumbered)
  const player = readPlayerText(unnumbered.slice(first?.[0].length), kind)
  const isCaptain = first?.[1] || aside?.[1] || aside?.[3] || /\(c\)/i.test(aside?.[0] ?? '')
  const isSubstitute = first?.[2] || aside?.[2] || aside?.[4]
  const role: Role | undefined = isCaptain ? 'captain' : isSubstitute ? 'substitute' : undefined
  const number = numbered ? plainDigits(numbered[1] ?? numbered[2] ?? '') : player.number
  return { player: { ...player, number }, role, saysPlayer: numbered !== null }
}
