import clsx from 'clsx'
import { Pause, Play } from 'lucide-react'
import { useEffect, useState } from 'react'
import { Button } from '../button.tsx'
import { t } from '../language.tsx'
import { SITE } from '../site.ts'

const DRAWN = Object.values(
  import.meta.glob<string>('./heroes/*.svg', { eager: true, import: 'default', query: '?no-inline' }),
)
const SCENES = SITE.heroes.length > 0 ? SITE.heroes : DRAWN
const SHOWN_MS = 2000

/** Our ten scenes, or the operator's, in turn. Only the next one is loaded ahead. */
export function Hero({ className }: { className?: string }) {
  const [step, setStep] = useState(0)
  const [playing, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches)
  useEffect(() => {
    const timer = playing ? setInterval(() => setStep((current) => current + 1), SHOWN_MS) : undefined
    return () => clearInterval(timer)
  }, [playing])

  return (
    <div className={clsx('relative overflow-hidden', className)}>
      {SCENES.slice(0, step + 2).map((scene, index) => (
        <img
          key={scene}
          src={scene}
          alt=""
          // Without a signal, the browser would frame it and draw its sign for a broken image.
          onError={({ currentTarget }) => currentTarget.setAttribute('hidden', '')}
          className={clsx(
            'absolute size-full object-cover transition-opacity duration-100',
            index !== step % SCENES.length && 'opacity-0',
          )}
        />
      ))}
      <Button
        icon={playing ? Pause : Play}
        aria-label={playing ? t('Pause the pictures') : t('Play the pictures')}
        className="absolute top-2 right-3 lg:top-auto lg:bottom-3"
        onClick={() => setPlaying(!playing)}
      />
    </div>
  )
}
