import { expect, test } from 'vitest'
import { romanize } from './romanize.ts'

test.each([
  ['भारत कप २०२७', 'bharat kap 2027'],
  ['टीम शक्ति', 'tim shakti'],
  ['मुंबई हिंदी', 'mumbai hindi'],
  ['বাংলা', 'banla'],
  ['తెలుగు', 'telugu'],
  ['ಕನ್ನಡ Cup', 'kannad Cup'],
  ['ঔৣDonঔৣ', 'Don'],
  ['Café ᎠᎬᏙᏆᏞ 亗', 'Café ᎠᎬᏙᏆᏞ 亗'],
])('%s is spelt "%s"', (name, spelt) => {
  expect(romanize(name)).toBe(spelt)
})
