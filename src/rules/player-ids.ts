import { GAMES, type Game } from './games.ts'
import { msg, type Words } from './messages.ts'
import { cleanPaste } from './names.ts'
import { plainDigits } from './phones.ts'

export interface IdKind {
  /** What it is called where the game goes without saying, which is the same in every language. */
  label: string
  /** The same inside a sentence. */
  noun: string
  /** Gives the one spelling in which an id is stored, so that two ids of one player are the same text. */
  tidy: (typed: string) => string
  /** Of a tidied id. */
  pattern: RegExp
  /** Says what an id must look like. */
  misshapen: (label: Words) => Words
  placeholder?: string
  inputMode: 'numeric' | 'text'
}

function visibleText(typed: string): string {
  const visible = typed.replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '').normalize('NFKC')
  return visible.replace(/\s+/g, ' ').trim()
}

function tidyRiotId(typed: string): string {
  const joined = visibleText(typed).replace(/ ?# ?/g, '#')
  return joined.toLowerCase().normalize('NFKC')
}

/** The characters that the game is known to make its tags of. Without a #, anything else is more likely a name. */
const BARE_TAG = /^[0289CGJLPQRUVY]+$/

/** No tag has the letter O, so one that is typed is a zero. */
function tidyPlayerTag(typed: string): string {
  const characters = cleanPaste(plainDigits(typed)).toUpperCase().replaceAll('O', '0')
  return BARE_TAG.test(characters) ? `#${characters}` : characters
}

export const ID_KINDS = {
  uid: {
    label: 'UID',
    noun: 'UID',
    tidy: (typed) => cleanPaste(plainDigits(typed)),
    pattern: /^\d{5,20}$/,
    misshapen: (label) => msg('{label} must be 5 to 20 digits.', { label }),
    inputMode: 'numeric',
  },
  riotId: {
    label: 'Riot ID',
    noun: 'Riot ID',
    tidy: tidyRiotId,
    pattern: /^[^#\p{Cc}\p{Cs}]{3,16}#[\p{L}\p{M}\p{N}]{3,5}$/u,
    misshapen: (label) => msg('{label} must be a name, a # and a tagline, like Kite#IN1.', { label }),
    placeholder: 'Name#TAG',
    inputMode: 'text',
  },
  playerTag: {
    label: 'Player tag',
    noun: 'tag',
    tidy: tidyPlayerTag,
    pattern: /^#[0-9A-Z]{3,12}$/,
    misshapen: (label) => msg('{label} must be a # and 3 to 12 letters or digits, like #2PP.', { label }),
    placeholder: '#2PP',
    inputMode: 'text',
  },
  text: {
    label: 'Player ID',
    noun: 'ID',
    tidy: visibleText,
    pattern: /^[^\p{Cc}\p{Cs}]{1,40}$/u,
    misshapen: (label) => msg('{label} must be plain text of at most 40 characters.', { label }),
    inputMode: 'text',
  },
} satisfies Record<string, IdKind>

export const idKindOf = (game: Game): IdKind => ID_KINDS[GAMES[game].idKind]

/** The id as it is stored, or nothing where the text cannot be one. */
export function readPlayerId({ tidy, pattern }: IdKind, typed: string): string | undefined {
  const id = tidy(typed)
  return pattern.test(id) ? id : undefined
}
