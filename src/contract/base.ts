export const API_BASE = '/api/v1'

export type CallParts = Partial<Record<'params' | 'query', Record<string, unknown>>>

/** The path and query of a call such as `GET /tournaments/:id`. */
export function addressOf(name: string, { params, query = {} }: CallParts): string {
  const path = name
    .replace(/^\w+ /, '')
    .replace(/:(\w+)/g, (_, param: string) => encodeURIComponent(String(params?.[param])))
  const given = Object.entries(query).filter(([, value]) => value !== undefined)
  const search = String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])))
  return API_BASE + path + (search && `?${search}`)
}
