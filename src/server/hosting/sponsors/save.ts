import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { SponsorInput } from '#contract/sponsors.ts'
import { findImage, requireImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { WHITE } from '#rules/colours.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { isScrim } from '#rules/scrims.ts'
import type { Sponsor } from '#rules/sponsors.ts'
import { lockOrganization, logChange } from '../organizations/index.ts'
import { lockTournament, tournaments } from '../tournaments/index.ts'
import { groundOf } from './ground.ts'
import { versionOfSponsors } from './queries.ts'
import { editOrganizationSponsors, editTournamentSponsors } from './store.ts'

type OfOrganization = Parsed<'PUT /organizations/:id/sponsors', 'body'>
type OfTournament = Parsed<'PUT /tournaments/:id/sponsors', 'body'>

const logoField = (index: number) => `sponsors.${index}.logoUrl`

/** Before the transaction, so that no lock waits for pictures to be decoded. */
async function withGrounds(db: Db, given: SponsorInput[]): Promise<Sponsor[]> {
  const sponsors: Sponsor[] = []
  for (const [index, { name, logoUrl, link = null }] of given.entries()) {
    const twin = sponsors.find((earlier) => earlier.logoUrl === logoUrl)
    if (twin) throw new Refusal('sponsor_twice', { name: twin.name }).at(logoField(index))
    const logo = await findImage(db, logoUrl)
    sponsors.push({ name, logoUrl, link, ground: logo ? await groundOf(logo) : WHITE })
  }
  return sponsors
}

/** Whether `sponsors` differ from those saved. A save that is sent again finds its own list, and is no conflict. */
async function checkChange(tx: Tx, saved: Sponsor[], sponsors: Sponsor[], readVersion?: string): Promise<boolean> {
  const savedVersion = versionOfSponsors(saved)
  if (versionOfSponsors(sponsors) === savedVersion) return false
  if (readVersion && readVersion !== savedVersion) throw new Refusal('sponsors_changed')
  for (const [index, { logoUrl }] of sponsors.entries()) await requireImage(tx, logoField(index), logoUrl)
  return true
}

function describeChange(sponsors: Sponsor[]): Words {
  const names = sponsors.map(({ name }) => name).join(', ')
  return names ? msg('Set the sponsors to {names}', { names }) : msg('Removed the sponsors')
}

export async function saveOrganizationSponsors(ctx: Context, id: Id<'organization'>, input: OfOrganization) {
  const sponsors = await withGrounds(ctx.db, input.sponsors)
  await ctx.db.transact(async (tx) => {
    const organization = await lockOrganization(tx, id)
    if (!(await checkChange(tx, organization.sponsors, sponsors, input.version))) return
    await editOrganizationSponsors(ctx, tx, id, () => sponsors)
    await logChange(ctx, tx, { organizationId: id }, describeChange(sponsors))
  })
}

export async function saveTournamentSponsors(ctx: Context, id: Id<'tournament'>, input: OfTournament) {
  const sponsors = await withGrounds(ctx.db, input.sponsors)
  await ctx.db.transact(async (tx) => {
    const tournament = await lockTournament(tx, id)
    if (isScrim(tournament)) throw new Refusal('scrim_sponsors')
    const { withOrganizationSponsors = tournament.withOrganizationSponsors } = input
    const isListChanged = await checkChange(tx, tournament.ownSponsors, sponsors, input.version)
    const isChoiceChanged = withOrganizationSponsors !== tournament.withOrganizationSponsors
    if (isListChanged) await logChange(ctx, tx, tournament, describeChange(sponsors))
    if (isChoiceChanged) {
      await tx.update(tournaments).set({ withOrganizationSponsors }).where(eq(tournaments.id, id))
      const line = withOrganizationSponsors
        ? msg("Showed the organization's sponsors")
        : msg("Hid the organization's sponsors")
      await logChange(ctx, tx, tournament, line)
    }
    if (isListChanged || isChoiceChanged) await editTournamentSponsors(ctx, tx, id, () => sponsors)
  })
}
