import type { SiteFacts } from '#contract/site.ts'

/** The server fills it in for each page that it renders. */
const UNKNOWN: Partial<SiteFacts> = { pages: [], heroes: [] }

export const SITE: SiteFacts = import.meta.env.SSR ? UNKNOWN : JSON.parse(document.documentElement.dataset.site ?? '')
