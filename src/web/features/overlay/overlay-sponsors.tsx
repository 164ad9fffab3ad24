import clsx from 'clsx'
import type { Sponsor } from '#rules/sponsors.ts'
import { t } from '#ui/language.tsx'
import { SponsorLogo } from '../sponsors/sponsor-logo.tsx'

/** One line under the full table, or lines of three under the panel at the side. */
export function OverlaySponsors({ sponsors, full }: { sponsors: Sponsor[]; full: boolean }) {
  return (
    <ul
      aria-label={t('Sponsors')}
      className={clsx('flex shrink-0', full ? 'mt-2 justify-center gap-3' : 'w-104 flex-wrap gap-1')}
    >
      {sponsors.map((sponsor) => (
        <li
          key={sponsor.logoUrl}
          className={full ? 'w-60' : clsx('min-w-0 grow', sponsors.length === 4 ? 'basis-2/5' : 'basis-3/10')}
        >
          <SponsorLogo sponsor={sponsor} className={clsx('w-full', full ? 'h-17' : 'h-12')} />
        </li>
      ))}
    </ul>
  )
}
