import { getOrganization } from '#hosting/organizations/index.ts'
import { editOrganizationSponsors, editTournamentSponsors, type SponsorsEdit } from '#hosting/sponsors/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import type { Sponsor } from '#rules/sponsors.ts'
import type { Field } from './subject.ts'

type Editing = (edit: SponsorsEdit) => (ctx: Context, tx: Tx) => Promise<void>

/** A sponsor goes with its logo, by which it is known in its list. */
function fieldsOf({ name, logoUrl, link }: Sponsor, editing: Editing): Field[] {
  const standIn = `Sponsor ${logoUrl.slice(-4).toUpperCase()}`
  const drop = editing((saved) => saved.filter((sponsor) => sponsor.logoUrl !== logoUrl))
  const change = (changes: Partial<Sponsor>) =>
    editing((saved) => saved.map((sponsor) => (sponsor.logoUrl === logoUrl ? { ...sponsor, ...changes } : sponsor)))
  return [
    {
      part: 'picture',
      label: msg('sponsor'),
      value: logoUrl,
      news: msg("The site's operator removed your sponsor {name}.", { name }),
      remove: drop,
    },
    { part: 'name', label: msg("sponsor's name"), value: name, standIn, remove: change({ name: standIn }) },
    {
      part: 'text',
      label: msg("sponsor's link"),
      value: link,
      news: msg("The site's operator removed the link of your sponsor {name}.", { name }),
      remove: change({ link: null }),
    },
  ]
}

export async function organizationSponsorFields(db: Db, id: Id<'organization'>): Promise<Field[]> {
  const { sponsors } = await getOrganization(db, id)
  const editing: Editing = (edit) => (ctx, tx) => editOrganizationSponsors(ctx, tx, id, edit)
  return sponsors.flatMap((sponsor) => fieldsOf(sponsor, editing))
}

/** With its organization's, since a visitor reports the page on which they saw a logo. */
export async function tournamentSponsorFields(db: Db, tournament: Tournament): Promise<Field[]> {
  const editing: Editing = (edit) => (ctx, tx) => editTournamentSponsors(ctx, tx, tournament.id, edit)
  const own = tournament.ownSponsors.flatMap((sponsor) => fieldsOf(sponsor, editing))
  if (!tournament.withOrganizationSponsors) return own
  return [...own, ...(await organizationSponsorFields(db, tournament.organizationId))]
}
