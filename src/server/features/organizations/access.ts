import { Refusal } from '#contract/refusals.ts'
import type { Db } from '#platform/db/db.ts'
import type { Access } from '#platform/http/access.ts'
import type { Id } from '#rules/ids.ts'
import { type Caller, signedIn } from '../accounts/index.ts'
import { isStaff } from './organizations.ts'

export function organizationStaff<Input>(
  organizationOf: (input: Input, db: Db) => Id<'organization'> | Promise<Id<'organization'>>,
): Access<Caller, Input> {
  return {
    ...signedIn,
    name: "the organization's staff",
    async authorize({ db }, caller, input) {
      if (!(await isStaff(db, await organizationOf(input, db), caller.userId))) throw new Refusal('staff_only')
    },
  }
}
