import { buildInLanguage } from './build-web.ts'
import { findMessages } from './messages/find.ts'
import { inPseudoLanguage, PSEUDO_LANGUAGE } from './messages/pseudo-language.ts'
import { writeCatalogue } from './messages/write-catalogue.ts'

// Run by testing/pseudo-language/global-setup.ts, which says where the catalogue goes, and removes it all afterwards.

if (!process.env.TEST_CATALOGUES) throw new Error('The pseudo-language is built only for its test')

writeCatalogue(PSEUDO_LANGUAGE, findMessages(), inPseudoLanguage)
await buildInLanguage(PSEUDO_LANGUAGE, inPseudoLanguage)
