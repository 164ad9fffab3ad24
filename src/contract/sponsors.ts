import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import { MOST_SPONSORS } from '#rules/sponsors.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { clearable, line, link, optionalLine } from './fields.ts'
import { uploadedImage } from './images.ts'
import { inOrganization } from './organizations.ts'
import { sponsorList } from './sponsor-list.ts'
import { inTournament } from './tournaments.ts'

export const sponsorInput = z.object({
  logoUrl: z
    .string(fault('Add the logo'))
    .min(1, fault('Add the logo'))
    .pipe(uploadedImage(msg('The logo'))),
  name: line(msg('Name'), 40),
  link: clearable(
    link(msg('sponsor')).refine((url) => /^https:\/\//i.test(url), fault('The link must start with https://')),
  ),
})
export type SponsorInput = z.output<typeof sponsorInput>

const sponsorsInput = z.object({
  sponsors: z
    .array(sponsorInput, 'Give the sponsors as a list')
    .max(MOST_SPONSORS, fault('There can be at most {most} sponsors', { most: MOST_SPONSORS }))
    .describe('In the order in which they are shown'),
  version: optionalLine('version', 64).describe('Of the list that was read. If it has changed since, nothing is saved'),
})

const savedSponsors = z.object({ sponsors: sponsorList, version: z.string() })

const tournamentSponsors = savedSponsors.extend({
  withOrganizationSponsors: z.boolean(),
  organizationSponsors: sponsorList,
})

export const sponsorCalls = {
  'GET /organizations/:id/sponsors': {
    summary: "An organization's sponsors, for editing",
    params: inOrganization,
    data: savedSponsors,
  },
  'PUT /organizations/:id/sponsors': {
    summary: "Replace an organization's sponsors. Upload each logo with addTeamImage and `use=sponsor`",
    params: inOrganization,
    body: sponsorsInput,
    data: savedSponsors,
  },
  'GET /tournaments/:id/sponsors': {
    summary: "A tournament's own sponsors, and its organization's, for editing",
    params: inTournament,
    data: tournamentSponsors,
  },
  'PUT /tournaments/:id/sponsors': {
    summary: "Replace a tournament's own sponsors, also once it is over. A scrim has none of its own",
    params: inTournament,
    body: sponsorsInput.extend({
      withOrganizationSponsors: z
        .boolean('withOrganizationSponsors must be true or false')
        .optional()
        .describe("Whether the organization's follow its own, as they do at first. Left out, it is kept"),
    }),
    data: tournamentSponsors,
  },
} satisfies Calls
