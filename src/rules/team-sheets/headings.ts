import { plainName } from '../names.ts'
import { plainDigits } from '../phones.ts'

/** What a heading says by itself. The cells under it have the last word. */
export interface Heading {
  topic?: 'team' | 'slot' | 'serial' | 'time' | 'phone' | 'email' | 'player'
  /** A player's column can say both. `name` alone may be the person's own name. */
  says: {
    ign: boolean
    name: boolean
    /** Any ID. */
    uid: boolean
    /** An ID that is surely the game's. */
    gameId: boolean
    number: boolean
  }
  /** `qualified` has words that we do not know, as "Alternate mobile" has. `advised` has them only in its advice. */
  wording: 'plain' | 'advised' | 'qualified'
  /** Tells one player's columns from another's: `2`, `captain`, `substitute 1`. Empty where it does not say. */
  who: string
  isCaptain: boolean
  isSubstitute: boolean
}

/** `\b` does not know Hindi. */
const anyOf = (words: string) => new RegExp(`(?:^| )(?:${words})(?= |$)`)

const TEAM = '(?:team|squad|clan|duo|guild|टीम)'
const TEAM_NAME = anyOf(`^${TEAM}s?$|^teamname$|${TEAM} (?:का )?(?:names?|नाम|called)|name of (?:the |your )?${TEAM}$`)
const CAPTAIN = anyOf('igl|leader|captain|कप्तान')
const SUBSTITUTE = anyOf('(?:subs?|substitutes?|extra|reserve|backup)(?: player)?(?: (\\d))?')
const PLAYER = '(?:players?|members?|teammates?|mate|partner|p|खिलाड़ी)'
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth']
const NUMBERED = anyOf(`(?:${PLAYER}|ign|u?id|name)(?: no)? 0?(1[0-2]|\\d)|(1[0-2]|\\d) (?:st|nd|rd|th) ${PLAYER}`)
const ONLY_WHO = new RegExp(
  `^(?:(?:${PLAYER}|team|igl|leader|captain|subs?|substitutes?|details|line ?up|roster|1[0-2]|\\d|st|nd|rd|th|${ORDINALS.join('|')})(?: |$))+$`,
)
const IGN = anyOf('igns?|(?:in ?game|game|id|character|nick|user|bgmi|pubg|ff|free ?fire|codm) ?names?|gamer ?tag')
const IN_GAME = anyOf('ign|in (?:the )?game|ingame')
const NAME = anyOf('names?|नाम')
const UID = anyOf('uids?|ids?|यूआईडी|आईडी')
const GAME_ID = anyOf('uids?|यूआईडी|(?:game|ingame|character|char|bgmi|pubg|ff|free ?fire|codm?)(?: mobile| max)? ids?')
const NUMBER = anyOf('number|no|num|नंबर')
const PHONE = anyOf(
  'whats ?app|wp|calling|phone|mobile|mob|contact|ph|मोबाइल|फ़?ोन|(?:igl|leader|captain) (?:number|no)',
)
const EMAIL = anyOf('e ?mail|g?mail|ईमेल')
const NOT_OF_THE_GAME = anyOf(
  'discord|insta|instagram|telegram|youtube|college|school|student|roll|aadhaa?r|upi|utr|transaction|payment|order|' +
    'screenshot|upload|photo|logo|proof|card|real|father|mother|parent|guardian|manager|coach|' +
    '(?:team|response|submission|respondent|registration) id',
)

const SOMEONE_ELSE = anyOf('faculty|teacher|coordinator|alternate|emergency|friend')

/** All that a heading needs to ask for a player's own name, ID, phone or email. */
const PLAIN_WORD = new RegExp(
  `^(?:${PLAYER}|${TEAM}|${ORDINALS.join('|')}|\\d+|st|nd|rd|th|igl|leader|captain|कप्तान|subs?|substitutes?|names?|नाम|` +
    'ids?|आईडी|whats|app|whatsapp|wp|calling|phone|mobile|mob|contact|ph|मोबाइल|फ़?ोन|number|no|num|नंबर|e|e?mail|gmail|ईमेल|address|' +
    'please|enter|what|is|your|the|an?|of|and|or|का|ka|valid|active|working|primary|personal|details|info|digits?)$',
)
const ASIDE = /\(.*?\)|\[.*?\]/g
/** A mark, or the capital with which a heading's second line began. */
const CLAUSE_END = / [-–—] |[,:;] | (?=(?!Of )\p{Lu}\p{Ll}+ \p{Ll})/gu
const CLAUSES_TRIED = 4
const SHORTEST_ADVICE = 3
const DENIAL = /\b(?:not|other than|except|excluding|apart from)\b[^,.;)\]]*/gi

function wordsOf(text: string): string {
  return plainDigits(plainName(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')))
    .replace(/['’]s\b/g, '')
    .replace(/[^\p{L}\p{M}\d#]+|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, ' ')
    .replace(/(?<=.)#/g, '')
    .replace(/ +/g, ' ')
    .trim()
}

/** A form's question goes on with advice, which can mention anything. These are its words up to there. */
function questionIn(text: string): string {
  const bare = text.replace(ASIDE, ' ').replace(/(?<=\p{L}{4})[?.] .*|\b(?:e\.g|example|note)\b.*/giu, ' ')
  const adviceStart = [...bare.matchAll(CLAUSE_END)].slice(0, CLAUSES_TRIED).find(({ index }) => {
    const before = wordsOf(bare.slice(0, index))
    const asks = [IGN, NAME, UID, PHONE, EMAIL].some((subject) => subject.test(before))
    return asks && isAdvice(wordsOf(bare.slice(index)))
  })
  const words = wordsOf(bare.slice(0, adviceStart?.index))
  // Nothing but advice follows these two, even without a mark.
  const [, question = words, rest = ''] = /^(.*?\b(?:ign|uid)(?: \d)?) (.*)/.exec(words) ?? []
  return isAdvice(rest) ? question : words
}

function isAdvice(words: string): boolean {
  return words.split(' ').length >= SHORTEST_ADVICE && !/^(?:of|and|u?id|ign) /.test(words) && !isPlain(words)
}

/** "(parent)" or "(college)" changes what is asked. A longer aside is advice, which can mention anything. */
function saysWhoseElse(aside: string): boolean {
  return aside.split(' ').length < SHORTEST_ADVICE && (NOT_OF_THE_GAME.test(aside) || SOMEONE_ELSE.test(aside))
}

function isPlain(words: string): boolean {
  return words.split(' ').every((word) => !word || PLAIN_WORD.test(word))
}

export function readHeading(heading: string): Heading {
  const text = heading.replace(DENIAL, ' ')
  const whole = wordsOf(text)
  const main = questionIn(text) || whole
  const asked = [main, whole].find((words) => IGN.test(words) || NAME.test(words) || UID.test(words)) ?? main
  const says = {
    ign: IGN.test(asked) || (NAME.test(asked) && IN_GAME.test(whole)),
    name: NAME.test(asked),
    uid: UID.test(asked),
    gameId: UID.test(asked) && (GAME_ID.test(asked) || GAME_ID.test(whole) || IN_GAME.test(asked)),
    number: NUMBER.test(main.replace(/no \d/, '')),
  }
  const advised = isPlain(wordsOf(heading)) ? 'plain' : 'advised'
  const asides = (text.match(ASIDE) ?? []).map(wordsOf)
  const wording = isPlain(main) && !asides.some(saysWhoseElse) ? advised : 'qualified'
  // "Player 2 (IGL)" is the captain. A numbered player is not made so by advice that mentions one.
  const roles = asides.filter(isPlain)
  const aboutWhom = numberIn(main) ? [main, ...roles].join(' ') : whole
  const isCaptain = CAPTAIN.test(aboutWhom)
  const substitute = SUBSTITUTE.exec(aboutWhom)
  const number = numberIn(main) ?? (CAPTAIN.test(main) ? numberIn(roles.join(' ')) : numberIn(whole))
  let who = number ?? ''
  if (substitute && (substitute[1] || !number)) who = `substitute ${substitute[1] ?? 1}`
  else if (isCaptain && !number) who = 'captain'
  return { topic: topicOf(main, says), says, wording, who, isCaptain, isSubstitute: substitute !== null }
}

function numberIn(words: string): string | undefined {
  const found = NUMBERED.exec(words)
  const ordinal = ORDINALS.findIndex((word) => words.includes(`${word} player`) || words.includes(`${word} member`))
  return found?.[1] ?? found?.[2] ?? (ordinal < 0 ? undefined : String(ordinal + 1))
}

function topicOf(words: string, says: Heading['says']): Heading['topic'] {
  if (/^slots?(?: no| number)?$|^स्लॉट$/.test(words)) return 'slot'
  if (/^(?:#|no|s ?no|s[rl](?: no)?|serial(?: no| number)?|index)$/.test(words)) return 'serial'
  if (/^(?:time ?stamp|submitted(?: at| on)?|(?:completion|submission) (?:time|date)|date(?: time)?)$/.test(words))
    return 'time'
  if (EMAIL.test(words)) return 'email'
  if (PHONE.test(words.replace(/(?:pubg|cod|duty|battlegrounds) mobile/, ''))) return 'phone'
  if (TEAM_NAME.test(words) && !CAPTAIN.test(words)) return 'team'
  if (NOT_OF_THE_GAME.test(words)) return undefined
  return says.ign || says.name || says.uid || (ONLY_WHO.test(words) && /\p{L}/u.test(words)) ? 'player' : undefined
}
