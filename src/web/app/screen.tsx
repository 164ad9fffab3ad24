import { type ComponentType, lazy } from 'react'

/** A screen whose code is loaded when it is first opened. React Router's own `lazy` needs its data mode, 16 KB more. */
export function screen<Name extends string, const Props extends object = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<NoInfer<Props>>>>,
  name: Name,
  props?: Props,
) {
  const Screen = lazy(async () => ({ default: (await load())[name] as ComponentType }))
  return <Screen {...props} />
}
