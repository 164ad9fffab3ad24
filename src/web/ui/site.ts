import type { SiteFacts } from '#contract/site.ts'

export const SITE: SiteFacts = JSON.parse(document.documentElement.dataset.site ?? '')
