import { change, useCall } from '#app/queries.ts'
import { isSameSponsor, MOST_SPONSORS, type Sponsored, shownSponsors } from '#rules/sponsors.ts'
import { Checkbox } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { SponsorStrip } from '../sponsors/sponsor-strip.tsx'
import { SponsorList } from './sponsor-list.tsx'

export interface SponsorsHolder {
  organizationId: string
  /** Without it, the organization's sponsors are edited. */
  tournamentId?: string
}

export default function SponsorsDialog({ organizationId, tournamentId }: SponsorsHolder) {
  return tournamentId ? <OfTournament id={tournamentId} /> : <OfOrganization id={organizationId} />
}

function OfOrganization({ id }: { id: string }) {
  const params = { id }
  return (
    <Loaded query={useCall('GET /organizations/:id/sponsors', { params })}>
      {({ sponsors, version }) => (
        <>
          <p className="text-muted text-sm">
            {t(
              'Your organization can have {mostSponsors} sponsors. They are on the pages, share images and overlays of all your tournaments, scrims and seasons. A tournament can put its own first, or hide these.',
              { mostSponsors: MOST_SPONSORS },
            )}
          </p>
          <SponsorList
            holderId={id}
            sponsors={sponsors}
            save={(sponsors) => change('PUT /organizations/:id/sponsors', { params, body: { sponsors, version } })}
          />
        </>
      )}
    </Loaded>
  )
}

function OfTournament({ id }: { id: string }) {
  const params = { id }
  return (
    <Loaded query={useCall('GET /tournaments/:id/sponsors', { params })}>
      {({ sponsors, version, ...ofOrganization }) => {
        const save = (changes: object) =>
          change('PUT /tournaments/:id/sponsors', { params, body: { sponsors, version, ...changes } })
        const toggle = (withOrganizationSponsors: boolean) =>
          save({ withOrganizationSponsors }).catch((error: Error) => toast.error(error.message))
        return (
          <>
            <p className="text-muted text-sm">
              {t(
                "This tournament's page, share images and overlay show {mostSponsors} sponsors at most: first its own, which you add here, and then your organization's, which you add under Organize.",
                { mostSponsors: MOST_SPONSORS },
              )}
            </p>
            <SponsorList holderId={id} sponsors={sponsors} save={(sponsors) => save({ sponsors })} />
            {ofOrganization.organizationSponsors.length > 0 && (
              <div className="stack gap-3 border-line border-t pt-2">
                <Checkbox checked={ofOrganization.withOrganizationSponsors} onToggle={toggle}>
                  {t("Also show the organization's sponsors")}
                </Checkbox>
                <Outcome ownSponsors={sponsors} {...ofOrganization} />
              </div>
            )}
          </>
        )
      }}
    </Loaded>
  )
}

/** What visitors see, and whom that leaves out. */
function Outcome(sponsored: Sponsored) {
  const shown = shownSponsors(sponsored)
  const wanted = sponsored.withOrganizationSponsors ? sponsored.organizationSponsors : []
  const leftOut = wanted.filter((sponsor) => !shown.some((other) => isSameSponsor(sponsor, other)))
  return (
    <>
      <SponsorStrip sponsors={shown} narrow />
      {shown.length === 0 && <p className="text-muted text-sm">{t('This tournament shows no sponsors.')}</p>}
      {leftOut.length > 0 && (
        <p className="text-muted text-sm">
          {t('There is no room here for {sponsors}.', { sponsors: leftOut.map(({ name }) => name).join(', ') })}
        </p>
      )}
    </>
  )
}
