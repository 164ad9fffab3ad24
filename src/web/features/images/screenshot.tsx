import clsx from 'clsx'
import { t } from '#ui/language.tsx'

/** `number` tells it from the others of a list. */
export function Screenshot({ url, number, small }: { url: string | null; number?: number; small?: boolean }) {
  if (!url) return null
  return (
    <a href={url} target="_blank" rel="noopener" className="block justify-self-start">
      <img
        src={url}
        alt={number ? t('Open screenshot {number}', { number }) : t('Open the screenshot')}
        loading="lazy"
        className={clsx(
          'max-w-full rounded-md border border-line object-contain',
          small ? 'aspect-video w-28' : 'h-28',
        )}
      />
    </a>
  )
}
