import type { QueryClient, QueryKey } from '@tanstack/react-query'
import type { FirstAnswer } from '#contract/site.ts'

// An answer that comes ahead of its call goes under the key that `useCall` or `usePages` will look for.

type Call = Omit<FirstAnswer, 'data'>

export const keyOfCall = ({ name, input, paged }: Call): QueryKey => (paged ? [name, input, 'pages'] : [name, input])

export function callOfKey(key: QueryKey): Call {
  const [name, input, pages] = key as [Call['name'], Call['input'], 'pages'?]
  return { name, input, paged: pages && true }
}

export function setAnswer(queryClient: QueryClient, answer: FirstAnswer, updatedAt: number): void {
  const { data, paged } = answer
  queryClient.setQueryData(keyOfCall(answer), paged ? { pages: [data], pageParams: [undefined] } : data, { updatedAt })
}
