const WINNER_SIGNS = /[🥇🏆🍗🐔👑]/u
const WINNER_WORDS = '(?:winner ){0,2}chicken dinner|winners?|champions?|wwcd|booyah|विजेता'

/** What people write for a place in words. "Second runner-up" must be tried before "runner-up" and "second". */
const WORDS: [place: number, words: string][] = [
  [3, '(?:2nd|second) runners?[ -]?up'],
  [2, '(?:(?:1st|first) )?runners?[ -]?up|उपविजेता'],
  [1, `${WINNER_WORDS}|first(?: place)?|पहला|प्रथम`],
  [2, 'second(?: place)?|दूसरा|द्वितीय'],
  [3, 'third(?: place)?|तीसरा|तृतीय'],
]
const LEADING = WORDS.map(([place, words]) => ({
  place,
  pattern: new RegExp(String.raw`^(?:${words})(?![\p{L}\p{M}\p{N}])([^\p{L}\p{N}]*)`, 'iu'),
}))
const CHEER = new RegExp(String.raw`[^\p{L}\p{N}](?:${WINNER_WORDS})[^\p{L}\p{N}]*$`, 'iu')
const BRACKETED_CHEER = new RegExp(String.raw` ?[([](?:${WINNER_WORDS})!*[)\]]`, 'iu')

export interface Marked {
  place: number
  /** The text without the words of the mark. */
  rest: string
}

/** The place that a trophy, a medal or a word such as "Booyah" stands for. `signs` is the text with all its emoji. */
export function readMark(text: string, signs = text): Marked | undefined {
  const bySign = placeOfSign(signs)
  for (const { place, pattern } of LEADING) {
    const found = pattern.exec(text)
    if (!found) continue
    // After a trophy, "Booyah Boys" is a name, and "Booyah: Boys" is not.
    const startsName = bySign !== undefined && found[1] === ' ' && !/^wwcd/i.test(text)
    if (!startsName) return { place, rest: text.slice(found[0].length) }
  }
  const rest = text.replace(BRACKETED_CHEER, '')
  if (bySign !== undefined) return { place: bySign, rest }
  return rest !== text || CHEER.test(text) ? { place: 1, rest } : undefined
}

function placeOfSign(text: string): number | undefined {
  if (text.includes('🥈')) return 2
  if (text.includes('🥉')) return 3
  return WINNER_SIGNS.test(text) ? 1 : undefined
}

const SIGN_BY_CODE = new Map([
  [':first_place:', '🥇'],
  [':second_place:', '🥈'],
  [':third_place:', '🥉'],
  [':trophy:', '🏆'],
  [':crown:', '👑'],
])

/** Text that is copied from Discord has the names of its emoji in their place. */
export function withSigns(text: string): string {
  return text.replace(/:[a-z_]+:/g, (code) => SIGN_BY_CODE.get(code) ?? code)
}

/** A name without the trophy or medal that stood after it. */
export function withoutSigns(name: string): string {
  return name.replace(/ ?[🥇🥈🥉🏆🍗🐔👑]\ufe0f?/gu, '') || name
}
