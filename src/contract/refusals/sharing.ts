import { template } from '#rules/messages.ts'
import type { RefusalTable } from './table.ts'

export const SHARING_REFUSALS = {
  not_for_keys: [403, template('An API key cannot do this. It needs a person who is logged in')],
  certificate_unknown: [404, template('No certificate has this code. Check it against the paper')],
  certificate_outdated: [409, template('This certificate is not valid now. Open its page to see why')],
  certificate_named: [409, template('This certificate has its name. To change it, ask the organizer to clear it')],
  certificate_for_team: [409, template("This team has no line-up, so its certificate is in the team's name")],
  certificates_unfinished: [409, template('Certificates come once the organizer has finished the tournament')],
  certificates_none: [409, template('Nobody has earned such a certificate in this tournament')],
  certificates_too_many: [
    409,
    template('There are too many certificates for one file. Download those of the top places'),
  ],
  nothing_to_show: [409, template('{why}')],
  invalid_sheet: [400, template('{faults}')],
} as const satisfies RefusalTable
