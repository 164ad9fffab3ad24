import { Bell, IndianRupee, Menu, UserRound, X } from 'lucide-react'
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react'
import { Picture } from '#ui/artwork/picture.tsx'
import { useBackKey } from '#ui/back-key.ts'
import { Button } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Skeleton } from '#ui/states.tsx'
import { LanguageSwitch } from './language-switch.tsx'
import { useMe } from './me.ts'
import { useCall } from './queries.ts'
import { screen } from './screen.tsx'
import { SocialLinks } from './social-links.tsx'

const PANELS = {
  Profile: screen(() => import('./profile-panel.tsx'), 'ProfilePanel'),
  Notifications: screen(() => import('../features/notifications/notifications-panel.tsx'), 'NotificationsPanel'),
  Payments: screen(() => import('../features/payments/history-panel.tsx'), 'HistoryPanel'),
}

const termsNotice = screen(() => import('../features/privacy/terms-notice.tsx'), 'TermsNotice')

/** Stays under the top bar until the terms are accepted. */
export function UnacceptedTerms() {
  return useMe().data?.consentedAt === null && <Suspense>{termsNotice}</Suspense>
}

type PanelName = keyof typeof PANELS | 'Menu'

const TITLES: Record<PanelName, string> = {
  Profile: t('Profile'),
  Notifications: t('Notifications'),
  Payments: t('Payments'),
  Menu: t('Menu'),
}

/** Three buttons on a wide screen, and a menu of the three on a phone. One panel is open at a time. */
export function TopBarMenu() {
  const me = useMe().data
  const unread = useCall('GET /notifications/unread', {}).data?.unread ?? 0
  const [open, setOpen] = useState<PanelName>()
  const toggleProps = (name: PanelName) => ({
    'aria-expanded': open === name,
    onClick: () => setOpen(open === name ? undefined : name),
  })
  const shownCount = unread > 99 ? '99+' : unread
  const withUnread = (name: PanelName) =>
    unread > 0 ? t('{label}, {count} unread', { label: TITLES[name], count: shownCount }) : TITLES[name]
  const unreadBadge = unread > 0 && (
    <span className="heading min-w-5 whitespace-nowrap rounded-full bg-live px-1 text-center text-page text-sm leading-5!">
      {shownCount}
    </span>
  )
  const cornerBadge = <span className="absolute top-0 right-0 flex">{unreadBadge}</span>
  const menuItemLook = { variant: 'quiet', className: 'justify-start! text-text' } as const

  return (
    <>
      <div className="flex gap-1 max-lg:hidden">
        <Button variant="quiet" icon={IndianRupee} aria-label={TITLES.Payments} {...toggleProps('Payments')} />
        <Button
          variant="quiet"
          icon={Bell}
          aria-label={withUnread('Notifications')}
          className="relative"
          {...toggleProps('Notifications')}
        >
          {cornerBadge}
        </Button>
        <button
          type="button"
          aria-label={TITLES.Profile}
          className="size-11 rounded-full p-1"
          {...toggleProps('Profile')}
        >
          {me && <Picture kind="avatar" name={me.username} url={me.avatarUrl} className="size-9" />}
        </button>
      </div>
      <Button
        variant="quiet"
        icon={open ? X : Menu}
        aria-label={withUnread('Menu')}
        aria-expanded={Boolean(open)}
        className="relative -mr-2 text-text lg:hidden"
        onClick={() => setOpen(open ? undefined : 'Menu')}
      >
        {!open && cornerBadge}
      </Button>
      {open && (
        <Panel key={open} name={open} onClose={() => setOpen(undefined)}>
          {open === 'Menu' ? (
            <div className="stack">
              <Button {...menuItemLook} icon={UserRound} onClick={() => setOpen('Profile')}>
                {TITLES.Profile}
              </Button>
              <Button
                {...menuItemLook}
                icon={Bell}
                aria-label={withUnread('Notifications')}
                onClick={() => setOpen('Notifications')}
              >
                {TITLES.Notifications} {unreadBadge}
              </Button>
              <Button {...menuItemLook} icon={IndianRupee} onClick={() => setOpen('Payments')}>
                {TITLES.Payments}
              </Button>
              <LanguageSwitch className="justify-start! px-3" />
              <SocialLinks className="mt-2 flex border-line border-t pt-2" />
            </div>
          ) : (
            <Suspense fallback={<Skeleton rows={2} />}>{PANELS[open]}</Suspense>
          )}
        </Panel>
      )}
    </>
  )
}

/** Drops from the top bar. Escape closes it, as does a press outside it or on a link inside it. */
function Panel({ name, onClose, children }: { name: PanelName; onClose: () => void; children: ReactNode }) {
  const panel = useRef<HTMLElement>(null)
  useBackKey(onClose)
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    panel.current?.focus()
    return () => opener?.focus({ preventScroll: true })
  }, [])
  return (
    <>
      <div aria-hidden className="fixed inset-0 top-14 max-lg:bg-page/80 lg:top-16" onClick={onClose} />
      <section
        ref={panel}
        role="dialog"
        aria-label={TITLES[name]}
        tabIndex={-1}
        className="stack lg:cut-5 absolute inset-x-0 top-full max-h-[75dvh] animate-drop gap-3 overflow-y-auto border border-line bg-card p-4 outline-none lg:right-8 lg:left-auto lg:mt-2 lg:w-104 lg:border-edge"
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
        onClick={({ target }) => (target as Element).closest('a') && onClose()}
      >
        {name !== 'Menu' && <h2 className="heading text-2xl">{TITLES[name]}</h2>}
        {children}
      </section>
    </>
  )
}
