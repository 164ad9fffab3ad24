import { Refusal } from '#contract/refusals.ts'
import type { Db } from '#platform/db/db.ts'
import type { Access } from '#platform/http/access.ts'
import type { Id } from '#rules/ids.ts'
import { type Caller, signedIn } from '../accounts/index.ts'
import { isStaff, roleIn } from './organizations.ts'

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

export const organizationOwner: Access<Caller, { params: { id: Id<'organization'> } }> = {
  ...signedIn,
  name: "the organization's owner",
  async authorize({ db }, caller, { params }) {
    if ((await roleIn(db, params.id, caller.userId)) !== 'owner') throw new Refusal('owner_only')
  },
}
