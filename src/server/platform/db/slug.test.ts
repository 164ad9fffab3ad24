import { expect, test } from 'vitest'
import { insertWithSlug } from './slug.ts'

test.each([
  ['ᗪᗴᗩᗪ ᔕᕼOT', 'dead-shot'],
  ['ᎠᎬᏙᏆᏞ 🅢🅞🅤🅛', 'devil-soul'],
  ['रात की स्क्रिम्स 🇮🇳', 'rat-ki-skrims'],
])('%s has the address %s', async (name, slug) => {
  expect(await insertWithSlug(name, async (tried) => [tried])).toBe(slug)
})
