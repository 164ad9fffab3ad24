/** Browser storage as JSON. It can be switched off or full, and the app then simply remembers less. */
function store(area: () => Storage) {
  return {
    read<T>(key: string): T | undefined {
      try {
        return JSON.parse(area().getItem(key) ?? 'null') ?? undefined
      } catch {
        return undefined
      }
    },
    /** `undefined` removes the key. */
    write(key: string, value: unknown): void {
      try {
        if (value === undefined) area().removeItem(key)
        else area().setItem(key, JSON.stringify(value))
      } catch {}
    },
    clear(): void {
      try {
        area().clear()
      } catch {}
    },
  }
}

export const deviceStore = store(() => localStorage)
export const tabStore = store(() => sessionStorage)
