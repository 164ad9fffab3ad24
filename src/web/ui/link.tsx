import type { ComponentProps, MouseEvent } from 'react'
import { useHref, useLinkClickHandler } from 'react-router'

interface LinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  to: string
  replace?: boolean
  /** Has the browser load the address, as it does one on another site. */
  reloadDocument?: boolean
}

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:/i

/** React Router's own brings the prefetching of its framework mode to every page. See `vite.config.ts`. */
export function Link({ to, replace, reloadDocument, ...anchor }: LinkProps) {
  return reloadDocument || HAS_SCHEME.test(to) ? (
    <a {...anchor} href={to} />
  ) : (
    <RouterLink {...anchor} to={to} replace={replace} />
  )
}

function RouterLink({ to, replace, onClick, ...anchor }: LinkProps) {
  const follow = useLinkClickHandler(to, { replace, target: anchor.target })
  function press(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event)
    if (!event.defaultPrevented) follow(event)
  }
  return <a {...anchor} href={useHref(to)} onClick={press} />
}
