import clsx from 'clsx'
import { useEffect } from 'react'
import { useLocation } from 'react-router'
import { LANGUAGE_COOKIE } from '#rules/reader.ts'
import { useEarlyValue } from '#ui/early-value.ts'
import { LANGUAGE, t } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'
import { toast } from '#ui/toast.tsx'
import { api } from './api.ts'

function chosenLanguage(): string | undefined {
  const cookies = document.cookie.split('; ').map((cookie) => cookie.split('='))
  return cookies.find(([name]) => name === LANGUAGE_COOKIE)?.[1]
}

async function switchTo(language: string): Promise<void> {
  try {
    await api('PUT /language', { body: { language } })
    if (chosenLanguage() === language) location.reload()
    else toast.error(t('Allow cookies to change the language'))
  } catch (error) {
    toast.error((error as Error).message)
  }
}

let lastPage: { pathname: string; chosen?: string } | undefined

/**
 * A sign-in or another tab can change the choice. It is taken up on the way to the next page, where a reload cuts nothing
 * short. Only a change reloads, so a page that keeps coming in another language, as it does offline, cannot loop.
 */
function useChoiceMadeElsewhere(): void {
  const { pathname } = useLocation()
  useEffect(() => {
    if (lastPage?.pathname === pathname) return
    const chosen = chosenLanguage()
    if (lastPage && chosen !== lastPage.chosen && chosen !== LANGUAGE) location.reload()
    lastPage = { pathname, chosen }
  }, [pathname])
}

/** It shows another language's own name, for someone who cannot read this page. The phone's picker lies over that. */
export function LanguageSwitch({ className }: { className?: string }) {
  useChoiceMadeElsewhere()
  const picker = useEarlyValue<HTMLSelectElement>(LANGUAGE, switchTo)
  const other = SITE.languages.find(({ code }) => code !== LANGUAGE)
  if (!other) return null
  return (
    <div
      className={clsx(
        'relative flex min-h-11 min-w-11 shrink-0 items-center justify-center rounded-md px-1 text-link text-sm has-focus-visible:outline-2 print:hidden',
        className,
      )}
    >
      <span aria-hidden lang={other.code}>
        {other.name}
      </span>
      <select
        ref={picker}
        autoComplete="off"
        aria-label={t('Language')}
        value={LANGUAGE}
        className="absolute inset-0 size-full cursor-pointer bg-page text-base text-text opacity-0"
        onChange={({ target }) => switchTo(target.value)}
      >
        {SITE.languages.map(({ code, name }) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </div>
  )
}
