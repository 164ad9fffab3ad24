import anyAscii from 'any-ascii'

/** From Devanagari to Malayalam, each script has 128 places, and keeps a sound at the same one. */
const INDIC = /[\u0900-\u0d7f]/
const placeOf = (character: string) => (INDIC.test(character) ? character.charCodeAt(0) % 128 : -1)

const NASAL = 0x02
const NUKTA = 0x3c
const isConsonant = (place: number) => place >= 0x15 && place <= 0x39
const isLabial = (place: number) => place >= 0x2a && place <= 0x2e
/** A letter, or a sign that follows a whole syllable. A vowel sign or a virama lies past these. */
const followsSyllable = (place: number) => place >= 0x01 && place <= 0x39

/** Where people spell a sound otherwise than the library does: च, छ, श and ष. */
const SPELLINGS: Record<number, string> = { 26: 'ch', 27: 'chh', 54: 'sh', 55: 'sh' }

/** Other alphabets are borrowed for their shapes, and their sounds would be nonsense. */
const OTHER_INDIAN_LETTER = /(?=[\p{L}\p{M}\p{N}])[\p{Script=Arabic}\p{Script=Meetei_Mayek}\p{Script=Ol_Chiki}]/u

/** Bengali letters that spell nothing together, and are worn around a name. */
const ORNAMENT = 'ঔৣ'

function spell(character: string, next = ''): string {
  if (!INDIC.test(character)) return OTHER_INDIAN_LETTER.test(character) ? anyAscii(character) : character
  const place = placeOf(character)
  if (place === NASAL) return !next.trim() || isLabial(placeOf(next)) ? 'm' : 'n'
  const sound = SPELLINGS[place] ?? anyAscii(character)
  // The library leaves out the vowel that a bare consonant carries. So does speech, at the end of a word.
  return isConsonant(place) && followsSyllable(placeOf(next)) ? `${sound}a` : sound
}

/** `text` with the scripts of India in Latin letters, much as people type them: भारत कप is "bharat kap". */
export function romanize(text: string): string {
  const unadorned = text.normalize('NFC').replaceAll(ORNAMENT, '')
  const characters = [...unadorned].filter((character) => placeOf(character) !== NUKTA)
  return characters.map((character, index) => spell(character, characters[index + 1])).join('')
}
