import { FILLER, stretch, VOWELS } from '../../scripts/messages/pseudo-language.ts'

const escaped = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')

/** Matches what `text` would, both as it is and in the pseudo-language. */
function eitherWay(text, exact) {
  const isPattern = text instanceof RegExp
  const source = (isPattern ? text.source : escaped(text)).replace(/(?<!\\)[a-z]+/gi, (word) => {
    const either = word.replace(VOWELS, (vowel) => `(?:${vowel}|${stretch(vowel)})`)
    return `${either}${FILLER}?`
  })
  if (isPattern) return new RegExp(source, text.flags)
  return exact ? new RegExp(`^${source}$`) : new RegExp(source, 'i')
}

/** Has the page find things by their English, so that steps which were written for English work on it. */
export function findByEnglish(page) {
  const getByRole = page.getByRole.bind(page)
  page.getByRole = (role, { name, exact, ...options } = {}) =>
    getByRole(role, { ...options, name: name && eitherWay(name, exact) })
  for (const method of ['getByText', 'getByLabel']) {
    const find = page[method].bind(page)
    page[method] = (text, { exact } = {}) => find(eitherWay(text, exact))
  }
}
