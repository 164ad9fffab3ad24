const HERE = 'https://here.invalid'

/** `address` as a path on our own site, or nothing if a browser could read it as leading anywhere else. */
export function ownPath(address: string): string | undefined {
  try {
    const { origin, pathname, search } = new URL(address, HERE)
    return origin === HERE && /^\/(?!\/)/.test(pathname) ? pathname + search : undefined
  } catch {
    return undefined
  }
}
