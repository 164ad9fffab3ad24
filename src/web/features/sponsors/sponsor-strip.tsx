import clsx from 'clsx'
import type { Sponsor } from '#rules/sponsors.ts'
import { t } from '#ui/language.tsx'
import { SponsorLogo } from './sponsor-logo.tsx'

const TILE = 'h-12 w-full lg:h-14'

interface Props {
  sponsors?: Sponsor[]
  /** Keeps the phone's layout on any screen, as in a dialog. */
  narrow?: boolean
  className?: string
}

/** Nothing where there are none. An answer that a phone has kept from an earlier release has no list. */
export function SponsorStrip({ sponsors = [], narrow, className }: Props) {
  if (sponsors.length === 0) return null
  return (
    <section
      aria-label={t('Sponsors')}
      className={clsx('flex flex-col gap-x-4 gap-y-1.5', !narrow && 'lg:flex-row lg:items-center', className)}
    >
      <p className="caption shrink-0 text-muted">{t('Sponsored by')}</p>
      <ul className={clsx('grid flex-1 grid-cols-3 gap-2', !narrow && 'sm:grid-cols-6')}>
        {sponsors.map((sponsor) => (
          <li key={sponsor.logoUrl}>
            {sponsor.link ? (
              <a href={sponsor.link} target="_blank" rel="sponsored noopener" className="block hover:opacity-85">
                <SponsorLogo sponsor={sponsor} className={TILE} />
              </a>
            ) : (
              <SponsorLogo sponsor={sponsor} className={TILE} />
            )}
          </li>
        ))}
      </ul>
    </section>
  )
}
