import { readCatalogue, TRANSLATED_LANGUAGES } from '#platform/catalogues.ts'
import { findCatalogueFaults, findSourceFaults } from './check.ts'
import { findMessages } from './find.ts'
import { writeCatalogue } from './write-catalogue.ts'

// Brings every catalogue up to the source, starts one for each language that is named, and lists what is left to do.

const uses = findMessages()
const faults = findSourceFaults(uses)
for (const language of new Set([...TRANSLATED_LANGUAGES, ...process.argv.slice(2)])) {
  writeCatalogue(language, uses)
  const ofLanguage = findCatalogueFaults(uses, readCatalogue(language))
  faults.push(...ofLanguage.map((fault) => `${language}.po: ${fault}`))
}
for (const fault of faults) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
