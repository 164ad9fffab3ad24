import type { QueryClient, QueryKey } from '@tanstack/react-query'
import type { FirstAnswer, FirstCall } from '#contract/site.ts'

// An answer that comes ahead of its call goes under the key that `useCall` or `usePages` will look for.

export const keyOfCall = ({ name, input, paged }: FirstCall): QueryKey =>
  paged ? [name, input, 'pages'] : [name, input]

export function callOfKey(key: QueryKey): FirstCall {
  const [name, input, pages] = key as [FirstCall['name'], FirstCall['input'], 'pages'?]
  return { name, input, paged: pages && true }
}

export function setAnswer(queryClient: QueryClient, answer: FirstAnswer, updatedAt: number): void {
  const { data, paged } = answer
  queryClient.setQueryData(keyOfCall(answer), paged ? { pages: [data], pageParams: [undefined] } : data, { updatedAt })
}
