/** Letters of other alphabets that players use for their shape, under the Latin letter each stands for. */
const LOOK_ALIKES = {
  a: 'αаᴀΛΔλ₳',
  b: 'βвʙɓ฿',
  c: 'сᴄ¢ƈ₵',
  d: 'ᴅ∂đðɗ',
  e: 'εеєᴇ€ɛɇΞξ',
  f: 'ꜰƒғ₣',
  g: 'ɢɠ₲',
  h: 'нʜħɦΗ',
  i: 'ιіɪıɨ',
  j: 'јᴊ',
  k: 'κкᴋƙ₭',
  l: 'ʟł',
  m: 'мᴍΜ₥',
  n: 'ηиɴŋΝ₦',
  o: 'σοоᴏøθ',
  p: 'ρрᴘ₱',
  r: 'яʀɾɽ',
  s: 'ѕꜱʂ',
  t: 'τтᴛƭŧ₮',
  u: 'υμᴜʉ',
  v: 'νᴠ',
  w: 'ωшᴡ₩',
  x: 'χх×',
  y: 'уγʏƴ¥Υ',
  z: 'ζᴢƶ',
}

const LATIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, shapes]) => [...shapes].map((shape) => [shape, latin] as const)),
)
/** Ideographs and kana worn as jewellery around a name. */
const ORNAMENTS = /[亗乂么彡ツシ〆々メ父气炎]/gu
/** Everything but letters, digits and the marks of the Indic scripts, whose vowel signs tell words apart. */
const NOT_SPELLING = /[^\p{L}\p{N}\p{M}]|(?![\u0900-\u0dff])\p{M}|\p{Default_Ignorable_Code_Point}/gu

/** The name with only letter case, width and spacing evened out: two such names read the same to anyone. */
export function plainName(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  return visible.toLowerCase().replace(/\s+/g, ' ').trim() || name
}

/** The name without its decoration, for matching and search. Never empty: a name of symbols alone keeps them. */
export function foldName(name: string): string {
  const letters = [...name.normalize('NFKD')].map((shape) => {
    const lower = shape.toLowerCase()
    return LATIN.get(shape) ?? LATIN.get(lower) ?? lower
  })
  return letters.join('').replace(ORNAMENTS, '').replace(NOT_SPELLING, '').normalize('NFC') || plainName(name)
}

export function slugify(name: string): string {
  const words = name.split(/[\s_-]+/).map((word) => foldName(word).replace(/[^a-z0-9]/g, ''))
  return words.filter(Boolean).join('-').slice(0, 48).replace(/-$/, '')
}

/** An identifier without the spaces and invisible characters that a paste brings along. */
export function cleanPaste(text: string): string {
  return text.normalize('NFKC').replace(/[\s\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
}

const LIST_NUMBER = /^(?:slot ?|#)?\d{1,4} ?[.):-] ?(?=\S)/i

/** The names of a pasted list, one to a line. Numbers are dropped only where every line has one. */
export function namesIn(list: string): string[] {
  const lines = list
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
  const numbered = lines.length > 1 && lines.every((line) => LIST_NUMBER.test(line))
  return numbered ? lines.map((line) => line.replace(LIST_NUMBER, '')) : lines
}
