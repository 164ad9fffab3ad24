import { readdirSync, readFileSync } from 'node:fs'
import { parseSync, Visitor } from 'vite'
import { packagePath } from '#platform/package.ts'
import { BATTLE_ROYALES } from '#rules/battle-royale.ts'
import { CARD_THEMES } from '#rules/cards.ts'
import { DUEL_GAMES } from '#rules/duel-games.ts'
import { GAMES } from '#rules/games.ts'
import { RANKS } from '#rules/ranks.ts'

/** The same in every language. */
const NAMES = [
  ...['Assemble', 'ASSEMBLE', 'Discord', 'Google', 'Instagram', 'Razorpay', 'Twitch', 'WhatsApp', 'YouTube', 'Youtube'],
  ...['CSV', 'DQ', 'FF', 'GMT', 'ID', 'IFSC', 'IST', 'MVP', 'PAN', 'UID', 'UPI', 'WD'],
  ...CARD_THEMES,
  // The switch names each language in that language.
  'English',
]
/** Addresses, Riot IDs, certificates' codes, and codes that mix letters with digits or underscores. */
const NOT_WORDS = /\S+[@#]\S+|https?:\S+|\b\w{4}-\w{4}-\w{4}\b|\S*\w\.[a-z]{2,}\S*|\b\w*(?:[a-z][\d_]|\d[a-z]+\d)\w*/gi

const withoutCodes = (text) => text.replace(NOT_WORDS, ' ')

function stringsIn(value) {
  if (typeof value === 'string') return [value]
  const isMessage = typeof value?.words === 'string'
  return value && typeof value === 'object' && !isMessage ? Object.values(value).flatMap(stringsIn) : []
}

/** What the demo's people have typed: each text in its source. */
function typedInDemo() {
  const texts = []
  const visitor = new Visitor({
    Literal: ({ value }) => texts.push(String(value)),
    TemplateElement: ({ value }) => texts.push(value.cooked),
  })
  const files = readdirSync(packagePath('src/server/demo')).filter((file) => !file.includes('.test.'))
  for (const file of files) {
    visitor.visit(parseSync(file, readFileSync(packagePath(`src/server/demo/${file}`), 'utf8')).program)
  }
  return texts
}

/** A text without a capital is a value such as 'open', which must not be shown as it is. */
const KNOWN = [...NAMES, ...stringsIn([GAMES, RANKS, BATTLE_ROYALES, DUEL_GAMES]), ...typedInDemo()]
  .flatMap((text) => text.split('\n'))
  .map((text) => text.trim())
  .filter((text) => /[A-Z]/.test(text) && text.length > 1)

/** Runs in the page. Legal texts are shown as the operator supplies them. */
function readTexts() {
  const isLegal = ['/terms', '/privacy'].includes(location.pathname)
  const untranslated = isLegal ? 'article' : 'code'
  const isForReading = (element) => element.checkVisibility() && !element.closest(untranslated)
  const texts = [document.title]
  for (const element of document.body.querySelectorAll('*')) {
    if (!isForReading(element.closest('select') ?? element)) continue
    const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE)
    texts.push(own.map(({ data }) => data).join(' '))
    for (const name of ['aria-label', 'aria-description', 'aria-valuetext', 'placeholder', 'alt', 'title', 'label']) {
      texts.push(element.getAttribute(name) ?? '')
    }
  }
  return [...new Set(texts)]
}

function withoutName(text, name) {
  if (!text.includes(name)) return text
  const isLetter = (character = '') => /\p{L}/u.test(character)
  return text.replaceAll(name, (_, at) => (isLetter(text[at - 1]) || isLetter(text[at + name.length]) ? name : ' '))
}

/** Each text on the page with a word in plain letters that is neither a known name nor one of `alsoKnown`. */
export async function findEscapedText(page, alsoKnown = []) {
  const longestFirst = [...KNOWN, ...alsoKnown]
    .map(withoutCodes)
    .filter((name) => name.trim())
    .sort((a, b) => b.length - a.length)
  const texts = await page.evaluate(readTexts)
  return texts.flatMap((text) => {
    const rest = longestFirst.reduce(withoutName, withoutCodes(text))
    const plain = rest.match(/(?<!\p{L})[A-Za-z]{2,}(?!\p{L})/gu)
    return plain ? `English "${plain.join(' ')}" in "${text.trim()}"` : []
  })
}
