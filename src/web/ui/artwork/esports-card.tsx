import type { CardMode, CardTheme } from '#rules/cards.ts'
import { Picture } from './picture.tsx'

const PATTERNS = import.meta.glob<string>('./card-patterns/*.svg', {
  eager: true,
  import: 'default',
  query: '?no-inline',
})

/** Ground and accent. The accent also sets small text, so it has 4.5:1 on its ground. */
const COLOURS: Record<CardTheme, Record<CardMode, [ground: string, accent: string]>> = {
  BLUE: { dark: ['#0A1733', '#5AA9FF'], light: ['#E8F1FF', '#1453B8'] },
  Reyna: { dark: ['#1E0C2E', '#D98BFF'], light: ['#F7ECFF', '#7B22B0'] },
  KATANA: { dark: ['#1C0B0E', '#FF6257'], light: ['#FFF2E8', '#B81F1F'] },
  FROSEN: { dark: ['#071F27', '#7FE7F5'], light: ['#E9FBFD', '#086678'] },
  FAMILY: { dark: ['#211405', '#FFB23D'], light: ['#FFF6DF', '#944A00'] },
  WHITE: { dark: ['#17191E', '#E6E9F0'], light: ['#FFFFFF', '#3A4152'] },
}

export interface EsportsCardProps {
  theme: CardTheme
  mode: CardMode
  name: string
  assembleId: string
  avatarUrl: string | null
  facts: { label: string; value: string }[]
}

/** Sized by its container, so that it is the same card at any width. */
export function EsportsCard({ theme, mode, name, assembleId, avatarUrl, facts }: EsportsCardProps) {
  const [ground, accent] = COLOURS[theme][mode]
  const pattern = `url("${PATTERNS[`./card-patterns/${theme.toLowerCase()}.svg`]}") top / 100% no-repeat`
  return (
    <div className="@container">
      <figure
        aria-label={`Esports card of ${name}`}
        className="cut-10 relative rounded-br-[12cqw]! flex min-h-[140cqw] flex-col overflow-hidden border-2 p-[6cqw]"
        style={{ background: ground, borderColor: accent, color: mode === 'dark' ? '#F2F4F8' : '#0B0D12' }}
      >
        <div className="absolute inset-x-0 top-0 h-[81cqw]" style={{ background: accent, mask: pattern }} />
        <div className="relative mt-[46cqw] w-fit rounded-full p-[1.5cqw]" style={{ background: ground }}>
          <Picture kind="avatar" name={name} url={avatarUrl} className="size-[32cqw]" />
        </div>
        <p className={`heading relative mt-[1cqw] ${name.length > 14 ? 'text-[7.5cqw]' : 'text-[12cqw]'}`}>{name}</p>
        <p className="caption relative text-[4.6cqw]" style={{ color: accent }}>
          Assemble · {assembleId}
        </p>
        <dl className="relative mt-auto grid grid-cols-2 gap-[2cqw] pt-[4cqw]">
          {facts.map(({ label, value }) => (
            <div key={label} className="border-l-2 pl-[2.5cqw]" style={{ borderColor: accent }}>
              <dt className="caption text-[4cqw]" style={{ color: accent }}>
                {label}
              </dt>
              <dd className="heading text-[5.6cqw]">{value}</dd>
            </div>
          ))}
        </dl>
      </figure>
    </div>
  )
}
