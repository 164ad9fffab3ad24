import fc from 'fast-check'
import satori from 'satori'
import { expect, test } from 'vitest'
import { element } from './drawing.ts'
import { fonts } from './fonts.ts'
import { incompleteNames, printable } from './printable.ts'

const WHOLE = [
  ['टीम शक्ति', 'टीम शक्ति'],
  ['বাংলা தமிழ் తెలుగు ᱥᱟᱱᱛᱟᱲᱤ', 'বাংলা தமிழ் తెలుగు ᱥᱟᱱᱛᱟᱲᱤ'],
  ['꧁Ƭ҉σxιc亗꧂', '꧁Ƭσxιc꧂'],
  ['𝕂𝕚𝕥𝕖 🦅 ＯＰ', 'Kite OP'],
  ['ＳＯＵＬ々Mortal', 'SOUL Mortal'],
  ['ᗪᗴᗩᗪ ᔕᕼOT', 'ᗪᗴᗩᗪ ᔕᕼOT'],
  ['ᎠᎬᏙᏆᏞ', 'ᎠᎬᏙᏆᏞ'],
  ['ꌗꂦꀎ꒒ ꓢꓳꓴꓡ ∆∂', 'ꌗꂦꀎ꒒ ꓢꓳꓴꓡ ∆∂'],
  ['🅢🅞🅤🅛', 'SOUL'],
  ['🅱️🅾️🆂🆂 🇮🇳', 'BOSS'],
  ['🇴\u200c🇵', 'OP'],
  ['🇷🇦🇯🇦 King', 'RAJA King'],
  ['GodL丨Jonathan', 'GodL|Jonathan'],
  ['ᐯ丨卩乇尺', 'ᐯIPER'],
  ['乡Hydra丶Dynamo ッ', 'Hydra Dynamo'],
  ['꧁𓊈𒆜🆁🅰🅹𒆜𓊉꧂', '꧁RAJ꧂'],
  ['丂ㄖㄩㄥ', 'SOUL'],
  ['B๖ۣۜOSS', 'BOSS'],
  ['ALONE\u3164B̶O̶Y̶', 'ALONE BOY'],
]

test.each(WHOLE)('%s is drawn as "%s", and loses no letter', (name, drawn) => {
  expect([printable(name), incompleteNames([name])]).toEqual([drawn, []])
})

test.each([
  ['한국 Team', 'Team'],
  ['S𐌀M', 'S M'],
  ['Team ❶', 'Team'],
  ['\u0d4eKing', '\u0d4eing'],
  ['亗', ''],
  ['🔥🔥', ''],
])('%s is drawn as "%s", with a warning', (name, drawn) => {
  expect([printable(name), incompleteNames([name, undefined, '', name])]).toEqual([drawn, [name]])
})

/** What the layout engine finds in none of its fonts. */
async function boxesIn(text) {
  const missing = []
  const loadAdditionalAsset = async (_language, segment) => {
    missing.push(segment)
    return []
  }
  await satori(element('div', { children: text }), { width: 4000, height: 100, fonts, loadAdditionalAsset })
  return missing
}

test('no text comes out as boxes', async () => {
  const character = fc.integer({ min: 0x20, max: 0x33ff }).map((code) => String.fromCodePoint(code))
  const names = fc.sample(fc.string({ unit: character, minLength: 60, maxLength: 60 }), { seed: 1, numRuns: 30 })
  expect(await boxesIn('亗')).toEqual(['亗'])
  for (const name of [...names, ...WHOLE.map(([decorated]) => decorated)]) {
    expect([name, await boxesIn(printable(name))]).toEqual([name, []])
  }
})
