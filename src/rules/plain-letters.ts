import { latinLookAlike } from './names.ts'

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

/** Where 🄰, 🅐, 🅰 and 🇦 begin. Unicode gives most of these no plain form. */
const ENCLOSED_ALPHABETS = [0x1f130, 0x1f150, 0x1f170, 0x1f1e6]

/**
 * What name generators write for each letter: ideographs and kana as in 丂ㄖㄩㄥ, whose fonts are too large to ship, and
 * the syllables of ᗪᗴᗩᗪ and ᎠᎬᏙᏆᏞ, which an image can draw but an address cannot spell.
 */
const BORROWED_SHAPES = {
  A: '卂ﾑム丹ᗩᎪᎯ',
  B: '乃ᗷᏴᏰ',
  C: '匚ᄃ亡ᑕᏟ',
  D: 'りᗪᎠᎴ',
  E: '乇ヨᗴᕮᎬᏋ',
  F: '千ｷᖴ',
  G: 'ᘜᎶᏀ',
  H: '卄ん廾ᕼᎻᏂ',
  I: '丨ﾉ工ᏆᎥ',
  J: 'ﾌᒍᎫᏠ',
  K: 'ズ长Ꮶ',
  L: 'ㄥﾚ乚ᒪᏞᏝ',
  M: '爪ﾶᗰᎷ',
  N: '几刀ᑎᏁ',
  O: 'ㄖの口ᎾᎧ',
  P: '卩ｱ尸ᑭᏢᎮ',
  Q: 'ゐᑫᎤ',
  R: '尺ᖇᎡᏒ',
  S: '丂ᔕᏚᏕ',
  T: 'ㄒｲ丅ᎢᏖ',
  U: 'ㄩひ凵ᑌᏌᏬ',
  V: 'ᐯᏙᏉ',
  W: '山ᗯᎳᏇ',
  X: '᙭',
  Y: 'ㄚﾘ丫ᖻᎩ',
  Z: '乙ᘔᏃ',
}

const LETTER_OF_SHAPE = new Map(
  Object.entries(BORROWED_SHAPES).flatMap(([letter, shapes]) => [...shapes].map((shape) => [shape, letter] as const)),
)

function enclosedLetter(character: string): string | undefined {
  const code = character.codePointAt(0) ?? 0
  const start = ENCLOSED_ALPHABETS.find((first) => code >= first && code < first + ALPHABET.length)
  return start === undefined ? undefined : ALPHABET[code - start]
}

/** ๖ۣۜ, a Thai digit under Arabic marks, is a flourish inside a word. */
const FLOURISH = /๖\p{M}+/gu
const PAIR_OF_FLAG_LETTERS = /\p{Regional_Indicator}{2}/gu
// biome-ignore lint/complexity/useRegexLiterals: Node 20 has the v flag, but our TypeScript target refuses it in a literal
const FLAG = new RegExp('\\p{RGI_Emoji_Flag_Sequence}', 'v')
/** 丨 is an I among other ideographs. Elsewhere it parts a clan's tag from a name, as in GodL丨Jonathan. */
const BAR = /(?<![\p{Script=Han}\p{Script=Bopomofo}])丨(?![\p{Script=Han}\p{Script=Bopomofo}])/gu

/** Settles the characters that are a letter in one place and decoration in another: 🇮🇳 is a flag, but 🇴🇵 is OP. */
export function withoutFalseLetters(text: string): string {
  return text
    .replace(FLOURISH, '')
    .replace(BAR, '|')
    .replace(PAIR_OF_FLAG_LETTERS, (pair) => (FLAG.test(pair) ? ' ' : [...pair].map(enclosedLetter).join('')))
}

/** What a decorated character stands for, where it cannot be shown as it is. */
export function plainLetters(character: string): string {
  const letter = enclosedLetter(character) ?? LETTER_OF_SHAPE.get(character) ?? latinLookAlike(character)
  return letter ?? character.normalize('NFKC')
}
