import { latinLookAlike } from './names.ts'

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

/** Where 🄰, 🅐, 🅰 and 🇦 begin. Unicode gives most of these no plain form. */
const ENCLOSED_ALPHABETS = [0x1f130, 0x1f150, 0x1f170, 0x1f1e6]

/** The ideographs and kana that name generators write for each letter, as in 丂ㄖㄩㄥ. Their fonts are too large to ship. */
const IDEOGRAPHS = {
  A: '卂ﾑム丹',
  B: '乃',
  C: '匚ᄃ亡',
  D: 'り',
  E: '乇ヨ',
  F: '千ｷ',
  H: '卄ん廾',
  I: '丨ﾉ工',
  J: 'ﾌ',
  K: 'ズ长',
  L: 'ㄥﾚ乚',
  M: '爪ﾶ',
  N: '几刀',
  O: 'ㄖの口',
  P: '卩ｱ尸',
  Q: 'ゐ',
  R: '尺',
  S: '丂',
  T: 'ㄒｲ丅',
  U: 'ㄩひ凵',
  W: '山',
  Y: 'ㄚﾘ丫',
  Z: '乙',
}

const LETTER_OF_IDEOGRAPH = new Map(
  Object.entries(IDEOGRAPHS).flatMap(([letter, shapes]) => [...shapes].map((shape) => [shape, letter] as const)),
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
  const letter = enclosedLetter(character) ?? LETTER_OF_IDEOGRAPH.get(character) ?? latinLookAlike(character)
  return letter ?? character.normalize('NFKC')
}
