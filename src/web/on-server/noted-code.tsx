import { type ComponentType, createContext, lazy, use } from 'react'

// The server's build of the app calls these in place of `lazy` and `import`, to learn which code a page needs.

export const NotedModules = createContext(new Set<string>())

let noted: Set<string> | undefined

export function notedImport<Module>(file: string, loading: Promise<Module>): Promise<Module> {
  noted?.add(file)
  return loading
}

/** `lazy` calls `load` only once in a process, so each render calls it again, to see what it imports. */
export function notedLazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const Lazy = lazy(load) as ComponentType<Props>
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called as a module loads
  return function NotedLazy(props: Props) {
    noted = use(NotedModules)
    // A failure is reported by `lazy`.
    load().catch(() => {})
    noted = undefined
    return <Lazy {...props} />
  }
}
