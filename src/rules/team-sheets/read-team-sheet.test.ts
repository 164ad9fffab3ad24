import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FORM_HEADINGS, formRow, formSheet } from '#testing/team-sheets.ts'
import { worded } from '#testing/words.ts'
import { LINEUP_SIZE } from '../games.ts'
import { forEach, workbook } from '../sheets/testing.ts'
import { planImport } from './plan-import.ts'
import { readTeamSheet } from './read-team-sheet.ts'

const TERMS = { game: 'BGMI', mode: 'squad', substitutes: 0, firstSlot: 1, questions: [] }
const text = (...lines) => lines.join('\n')

async function plan(content, terms = {}, choices = {}) {
  const sheet = await readTeamSheet(
    Buffer.from(content),
    { ...TERMS, teamSize: LINEUP_SIZE[terms.mode ?? 'squad'], ...terms },
    choices,
  )
  return worded({ ...sheet, teams: planImport(sheet.teams, []) })
}

/** Each new team as "slot name player=uid …", and each thing that would stop the import. */
async function read(content, terms = {}, choices = {}) {
  const { faults, doubts, teams } = await plan(content, terms, choices)
  const lines = teams.flatMap(({ row, outcome, slot, name, players, faults }) => {
    if (outcome !== 'new') return faults.map((fault) => `${row}! ${fault}`)
    const lineup = players.map(({ inGameName, gameUid }) => `${inGameName}=${gameUid}`)
    return [slot, name, ...lineup].filter(Boolean).join(' ')
  })
  return [...faults, ...doubts, ...lines]
}

const OWLS = 'Owls Asha=5100000001 Ravi=5100000002'

describe('columns', () => {
  test("a form's long questions, among others that look like them", async () => {
    const columns = [
      ['Timestamp', '2027/01/04 6:00:11 PM GMT+5:30', 'time'],
      ['Have you joined our WhatsApp group?', 'Yes', 'answer'],
      ["What is your team's name? (No player names, please)", 'Owls', 'team'],
      ['Team Logo', 'https://drive.example/1', 'answer'],
      ['Team Leader Full Name', 'Asha Rao', 'answer'],
      ['Enter the in-game name of the team leader (exactly as in BGMI)', 'Asha', 'name1'],
      ["Team Leader's BGMI Character ID", '5100000001', 'uid1'],
      ['Team Leader College ID', '20210001', 'answer'],
      ['Discord ID', '712345678901234567', 'answer'],
      ['Substitute Player 1 - IGN (optional)', 'Dev', 'name3'],
      ['Substitute Player 1 - UID (optional)', '5100000003', 'uid3'],
      ['Player 2 Name', 'Ravi Jain', 'answer'],
      ['Player 2 Name (in game)', 'Ravi', 'name2'],
      ['2nd player PUBG Mobile ID', '5100000002', 'uid2'],
      ['Player 2 phone', '9000000102', 'answer'],
      ['Upload a screenshot of Player 2 UID', 'https://drive.example/2', 'answer'],
      ['WhatsApp number of the team leader', '9000000101', 'phone'],
      ['Email ID', 'asha@example.com', 'email'],
      ['UPI Transaction ID', '412345678901', 'answer'],
      ['I confirm that all UIDs are correct', 'Yes', 'answer'],
    ]
    const sheet = await plan([0, 1].map((part) => columns.map((column) => column[part]).join('\t')).join('\n'))
    expect(sheet.columns.map(({ heading, sample, kind }) => [heading, sample, kind])).toEqual(columns)
    expect(sheet.doubts).toEqual([])
  })

  test.each([
    ['name and UID in one cell', text('Team,Player 1,Player 2,Sub', 'Owls,Asha - 5100000001,5100000002 (Ravi),NA')],
    ['a squad in one cell', text('Team,Players', 'Owls,"1. Asha - 5100000001\n2. Ravi - 5100000002"')],
    ['repeated headings', text('S.No;Team;IGN;UID;IGN;UID', '1;Owls;Asha;5100000001;Ravi;5100000002', '2;;;;;')],
    ['UIDs first', text('Team,UID 1,UID 2,IGN 1,IGN 2', 'Owls,5100000001,5100000002,Asha,Ravi', 'Total: 1')],
    ['bare UIDs', text('Team Names', '', 'Team,Player 1,UID,Player 2,UID', 'Owls,Asha,5100000001,Ravi,5100000002')],
    ['merged headings', text('Team,Player 1,,Player 2,', ',IGN,UID,IGN,UID', 'Owls,Asha,5100000001,Ravi,5100000002')],
    [
      'Hindi',
      text('टीम का नाम,खिलाड़ी १ नाम,खिलाड़ी १ आईडी,खिलाड़ी २ नाम,खिलाड़ी २ आईडी', 'Owls,Asha,५१००००००01,Ravi,5100000002'),
    ],
    ['a row to a player', text('Team,IGN,UID,Role', 'Owls,Ravi,5100000002,Sniper', ',Asha,5100000001,IGL')],
    [
      'the leader twice',
      text('Team,IGL IGN,IGL UID,P1 IGN,P1 UID,P2 IGN,P2 UID', 'Owls,Asha,5100000001,Ravi,5100000002,asha,5100000001'),
    ],
    ['formatted numbers', text('Team,P1,P1 ID,P2,P2 ID', 'Owls,Asha,"5,10,00,00,001",Ravi,5.100000002E+09')],
    ['a message', text('Team name: Owls', '1. Asha | 5100000001', '2. Ravi | 5100000002')],
  ])('%s', async (_, sheet) => {
    expect(await read(sheet)).toEqual([OWLS])
  })

  test('solo players and pairs need no team name', async () => {
    const solo = text('Name,In-game name,Free Fire UID,Team', 'Asha Rao,Asha,9100000001,Owls')
    const duo = text('Your IGN,Your UID,Partner IGN,Partner UID', 'Asha,5100000001,Ravi,5100000002')
    expect(await read(solo, { mode: 'solo' })).toEqual(['Asha Asha=9100000001'])
    expect(await read('1. Asha - 5100000001\n2. Ravi - 5100000002', { mode: 'solo', firstSlot: 3 })).toEqual([
      'Asha Asha=5100000001',
      'Ravi Ravi=5100000002',
    ])
    expect(await read(duo, { mode: 'duo' })).toEqual(['Asha & Ravi Asha=5100000001 Ravi=5100000002'])
    expect(await read(duo)).toEqual([expect.stringContaining('No column is headed Team Name')])
  })

  test('names without UIDs, and a phone that is none, are kept as answers', async () => {
    const { teams } = await plan(text('Team,Player 1,Phone', 'Owls,Asha,90000', 'Bats,,9000000101'))
    expect(teams[0]).toMatchObject({
      players: [],
      answers: [
        { label: 'Player 1', value: 'Asha' },
        { label: 'Phone', value: '90000' },
      ],
      notes: [expect.stringContaining('"90000" is not')],
    })
  })

  test('cells without headings are guessed, and wait to be confirmed', async () => {
    const cells = 'Owls\t9000000101\tAsha\t5100000001\tRavi\t5100000002'
    const columns = ['team', 'phone', 'name1', 'uid1', 'name2', 'uid2']
    expect(await read(cells)).toEqual([expect.stringContaining('no headings'), OWLS])
    expect(await read(`Equipo\tTel\tUno\tCódigo\tDos\tCódigo\n${cells}`, {}, { columns })).toEqual([OWLS])
  })

  test('a workbook with teams on two tabs asks which', async () => {
    const tab = (name) => [
      ['Team', 'Captain', 'Captain UID'],
      [name, 'Asha', 5100000001],
    ]
    const file = await workbook({ Notes: [['Be on time']], A: tab('Owls'), B: tab('Bats') })
    expect((await read(file))[0]).toBe('The tabs A and B could each hold the teams. Choose one')
    expect(await read(file, {}, { tab: 'B' })).toEqual(['Bats Asha=5100000001'])
  })
})

describe('columns that look alike', () => {
  const PLAYERS = ['Player 1 IGN', 'Player 1 UID', 'Player 2 IGN', 'Player 2 UID']
  const CELLS = ['Asha', '5100000001', 'Ravi', '5100000002']
  const sheetOf = (headings, cells) => text(['Team', ...headings].join('\t'), ['Owls', ...cells].join('\t'))
  const beside = (headings, cells) => sheetOf([...headings, ...PLAYERS], [...cells, ...CELLS])

  test.each([
    [0, 'Player 1 IGN Type it exactly as in game, the room ID will be sent to your WhatsApp'],
    [1, 'Player 1 UID - find it under your profile photo'],
    [1, 'Player 1 UID find it under your profile photo'],
    [1, 'Player 1 Character ID, as on your profile screenshot'],
    [2, 'Player 2 IGN - not real name'],
    [2, 'Player 2 IGN (not the team leader)'],
    [2, 'Player 2 IGN (ask your captain)'],
  ])('advice changes nothing: %i, %s', async (index, heading) => {
    expect(await read(sheetOf(PLAYERS.with(index, heading), CELLS))).toEqual([OWLS])
  })

  test.each([
    [['Team Leader Name & Number'], ['Asha Rao 9000000101']],
    [['Captain'], ['Asha - +91 90000 00101']],
    [
      ['Alternate mobile number', 'Mobile number'],
      ['9000000999', '9000000101'],
    ],
    [
      ["Parent's phone number", 'Your WhatsApp number'],
      ['9000000999', '9000000101'],
    ],
    [
      ['Paytm / Phone Pe number', 'WhatsApp number'],
      ['9000000999', '9000000101'],
    ],
    [
      ['Phone', 'Leader phone'],
      ['9000000999', '9000000101'],
    ],
    [
      ['Phone', 'WhatsApp'],
      ['9000000101', '+919000000101'],
    ],
    [
      ['University ID', 'ID Number', 'Player 1 Employee ID', 'Phone'],
      ['20231045', '20231046', '20231047', '9000000101'],
    ],
    [
      ['ID', 'Name', 'Phone'],
      ['1', '', '9000000101'],
    ],
  ])('the players and the phone are found beside %j', async (headings, cells) => {
    expect(await read(beside(headings, cells))).toEqual([OWLS])
    expect((await plan(beside(headings, cells))).teams[0].phone).toBe('+919000000101')
  })

  test("the email is not the faculty's", async () => {
    const sheet = await plan(beside(['Faculty coordinator email', 'Email'], ['prof@example.com', 'asha@example.com']))
    expect([sheet.doubts, sheet.teams[0].email]).toEqual([[], 'asha@example.com'])
  })

  test.each([
    ['could each be the captain', beside(['Phone', 'WhatsApp'], ['9000000101', '9000000102'])],
    ['may not be the captain', beside(['Faculty email'], ['prof@example.com'])],
    ['mobile numbers or UIDs', sheetOf(['Player 1', 'Player 2'], ['Asha 9000000101', 'Ravi 9000000102'])],
    ['may not be the UID', sheetOf(['IGN', 'Employee ID'], ['Asha', '20231045'])],
    ['No UID was found', sheetOf(PLAYERS.with(1, 'Code of the first'), CELLS)],
    ['No in-game name was found', sheetOf(PLAYERS.with(2, 'Alias'), CELLS)],
  ])('a doubt says: %s', async (doubt, sheet) => {
    expect((await plan(sheet)).doubts).toEqual([expect.stringContaining(doubt)])
  })

  test('names and UIDs are paired in runs of columns, and in two cells', async () => {
    expect(await read(sheetOf(['IGN', 'IGN', 'UID', 'UID'], ['Asha', 'Ravi', '5100000001', '5100000002']))).toEqual([
      OWLS,
    ])
    const twoCells = (...cells) => read(sheetOf(['IGNs of all players', 'UIDs of all players'], cells))
    expect(await twoCells('Asha, Ravi', '5100000001, 5100000002')).toEqual([OWLS])
    expect(await twoCells('"Asha\nRavi"', '"5100000001\n5100000002"')).toEqual([OWLS])
    expect(await twoCells('Asha Rao Ravi', '5100000001 5100000002')).toEqual([expect.stringContaining('not 2 names')])
  })
})

describe('teams that look alike', () => {
  const fromOnePhone = (...names) =>
    formSheet(names.map((name, index) => formRow(index + 1, name).with(1, '9000000101')))
  const outcomes = async (sheet) => (await plan(sheet)).teams.map(({ outcome }) => outcome)

  test("one manager's teams are not one team that answered twice", async () => {
    expect(await outcomes(fromOnePhone('Hydra 🔴', 'Hydra 🔵'))).toEqual(['new', 'new'])
    expect(await outcomes(text('Team,Phone', 'Team A,9000000101', 'Team A+,9000000101'))).toEqual(['new', 'new'])
    expect(await outcomes(fromOnePhone('NIT Trichy', 'NIT Trichy'))).toEqual(['new', 'bad'])
    expect(await outcomes(formSheet([formRow(1, 'Hydra'), formRow(1, 'Hydra 🔴')]))).toEqual(['repeat', 'new'])
  })

  test('an earlier answer says why it counts again', async () => {
    const { teams } = await plan(formSheet([formRow(1), formRow(1)]), {}, { leaveOut: [3] })
    expect(teams[0]).toMatchObject({ outcome: 'new', notes: [expect.stringContaining('in row 3, is left out')] })
  })

  test('a player between two teams is not given to either', async () => {
    const rows = ['A', 'A', '', 'B', 'B'].map((name, index) => `${name},P${index}x,510000000${index}`)
    expect((await read(text('Team,IGN,UID', ...rows)))[1]).toMatch(/^4! .* could belong to A or to B/)
  })

  test("a team may be called Total, and an export's apostrophe is not part of a name", async () => {
    const rows = ['Total,9000000101', "'007,9000000102", "'90s Kids,9000000103", 'Total,3']
    expect(await read(text('Team,Phone', ...rows))).toEqual(['Total', '007', "'90s Kids"])
  })
})

describe('lists', () => {
  test.each([
    [
      'a title, a code block and empty slots',
      text(
        '**T1 SCRIMS, 9 PM**',
        '```ansi',
        '\x1b[32mSlot 03  ->  CAPA\x1b[0m',
        'Slot 04  ->',
        'Slot 05 -> EMPTY',
        'Slot 06  ->  007 Squad <@123>',
        '```',
      ),
    ],
    ['numbers', text('🔥 Slot list 🔥', '*Slot 3:* CAPA', '*Slot 6:* 007 Squad')],
    ['cells', text('Slot\tTeam Name', '3\tCAPA', '4\t', '6\t007 Squad')],
    ['cells without headings', text('Slot 3\tCAPA', 'Slot 6\t007 Squad')],
    ['phones', text('Slot 3 - CAPA - 9000000101', 'Slot 6 - 007 Squad (90000 00102)')],
    ['kept slots', text('3️⃣ CAPA', '4️⃣ ❌', '5️⃣ Reserved for Management', '6️⃣ 007 Squad')],
    ['plain numbers', text('3) CAPA', '6) 007 Squad')],
  ])('a slot list with %s', async (_, list) => {
    expect(await read(list)).toEqual(['3 CAPA', '6 007 Squad'])
  })

  test("a number beside a name is a team's phone, and in doubt for a player", async () => {
    const list = text('Owls - 9000000101', 'Bats - bats@example.com')
    expect((await plan(list, { mode: 'duo' })).teams).toMatchObject([
      { name: 'Owls', phone: '+919000000101', players: [] },
      { name: 'Bats', email: 'bats@example.com' },
    ])
    expect((await read(list, { mode: 'solo' }))[0]).toContain('mobile numbers or UIDs')
    expect(await read('Asha - UID 9000000101', { mode: 'solo' })).toEqual(['Asha Asha=9000000101'])
  })

  test.each([
    ['Team,Email\nOR,a@example.com', ['OR']],
    ['GROUP A\n1. Soul\n2. GodL', ['1 Soul', '2 GodL']],
    ['05 ➤ EMPTY', ['There are no teams in this sheet']],
    ['3️⃣ Orangutan', ['3 Orangutan']],
    ['• Soul\n• GodL', ['Soul', 'GodL']],
    [
      'Group A\nSoul\nGodL\n3. OR',
      [expect.stringMatching(/^1! .*title/), 'Soul', 'GodL', expect.stringMatching(/^4! /)],
    ],
  ])('%j is more than names', async (list, lines) => {
    expect(await read(list)).toEqual(lines)
  })

  test('names alone stay as they are', async () => {
    const names = ['Team Soul', '007 Squad', 'TSM | Entity', 'Eat, Sleep', 'Player One']
    expect(await read(text(...names))).toEqual(names)
    expect(await read(text('Team Name', ...names))).toEqual(names)
  })

  test('a line that breaks the pattern is named', async () => {
    expect(await read(text('Slot 1 -> A', 'B', 'Slot 3 -> C   Slot 4 -> D', 'Slot 5 -> a'))).toEqual([
      '1 A',
      '2! This line has no number, as the others do',
      '3! This line has two slots',
      expect.stringMatching(/^4! Row 1 has this name too/),
    ])
  })
})

describe('what is never guessed', () => {
  const single = (uid) => read(text('Team,Captain,Captain UID', `Owls,Asha,${uid}`))

  test('a UID that a spreadsheet has rounded', async () => {
    const rounded = [expect.stringMatching(/^2! The spreadsheet has rounded the UID of Asha/)]
    for (const uid of ['5.1E+09', '6.74212345678901E+18', '6742123456789010000'])
      expect(await single(uid)).toEqual(rounded)
    expect(await read(text('Team,Player 1', 'Owls,Asha - 5.1E+09'))).toEqual(rounded)
    expect(await single('6742123456789012345')).toEqual(['Owls Asha=6742123456789012345'])
    const file = await workbook({
      Teams: [
        ['Team', 'Captain', 'Captain UID'],
        ['Owls', 'Asha', Number('6742123456789012345')],
      ],
    })
    expect(await read(file)).toEqual(rounded)
  })

  test('names that a spreadsheet has lost, cells that have moved, and notes', async () => {
    const rows = [
      formRow(1, '??? ????'),
      formRow(2).with(2, '#NAME?'),
      formRow(3, 'Eat,Sleep'),
      formRow(4),
      formRow(5),
      ['Fees are due'],
    ]
    const lines = await read(formSheet(rows))
    expect(lines.filter((line) => line.includes('!')).join('\n')).toMatch(
      /^2! .*lost its letters.*\n3! .*error.*\n4! .*more cells.*\n7! .*only a name.*$/,
    )
  })

  test('two squads of one name, in rows of players', async () => {
    const rows = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `Owls,P${number}x,510000000${number}`)
    expect(await read(text('Team,IGN,UID', ...rows))).toEqual([
      expect.stringContaining('may be two teams with one name'),
    ])
  })

  test('two teams of one name, where each gave only its captain', async () => {
    const rows = ['Owls', 'Bats', 'Cats', 'Owls'].map((name, index) => `${name},P${index}x,510000000${index}`)
    expect((await read(text('Team,IGN,UID', ...rows))).at(-1)).toMatch(/^5! Row 2 has this name too/)
  })

  test('which answer is later, in a sheet that was sorted', async () => {
    const answers = (...times) =>
      text(
        'Timestamp,Team,Email,Captain,Captain UID',
        ...times.map(
          (time, index) => `${time},${index < 2 ? 'Owls' : `T${index}`},a@example.com,Asha,510000000${index}`,
        ),
      )
    expect(await read(answers('1/10/2027 9:00:00', '1/9/2027 18:00:00'))).toEqual(['Owls Asha=5100000000'])
    expect(await read(answers('1/9/2027 1:00:00 PM', '1/9/2027 11:00:00 AM'))).toEqual(['Owls Asha=5100000000'])
    expect((await read(answers('2/1/2027', '1/2/2027', '31/1/2027')))[0]).toBe('Owls Asha=5100000001')
    expect((await read(answers('2/1/2027', '1/2/2027', '1/1/2027', '3/3/2027')))[0]).toContain(
      'do not show which is later',
    )
  })
})

test('any form reads the same in any order of columns, and again adds nothing', () => {
  const names = fc.constantFrom(
    'Team Soul',
    '007 Squad',
    'Eat, Sleep; "Win"',
    'टीम शक्ति',
    'TSM | Entity',
    'Total Gaming',
    'Captain',
  )
  const order = fc.shuffledSubarray([...FORM_HEADINGS.keys()], { minLength: FORM_HEADINGS.length })
  const inputs = fc.tuple(fc.uniqueArray(names, { minLength: 1 }), order, fc.constantFrom(',', ';', '\t', 'xlsx'))
  return forEach(inputs, async ([teamNames, columns, separator]) => {
    const rows = teamNames.map((name, index) => formRow(index + 1, name))
    const grid = [FORM_HEADINGS, ...rows].map((cells) => columns.map((column) => cells[column]))
    const quoted = grid.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator))
    const file = separator === 'xlsx' ? await workbook({ Form: grid }) : quoted.join('\r\n')
    const { teams } = await readTeamSheet(Buffer.from(file), TERMS)
    const readBack = teams.map(({ name, phone, players, answers }) => [
      name,
      phone.slice(3),
      ...players.flatMap(({ inGameName, gameUid }) => [inGameName, gameUid]),
      answers[0].value,
    ])
    expect(readBack).toEqual(rows)
    expect(planImport(teams, teams).map(({ outcome, notes }) => [outcome, ...notes])).toEqual(
      rows.map(() => ['entered']),
    )
  })
})

describe('one more column beside a team and its captain', () => {
  const withColumn = (heading, cell) =>
    plan(text(`Team Name,${heading},Player 1 IGN,Player 1 UID`, `Owls,${cell},Asha,5100000001`))

  test.each([
    ['Email (faculty coordinator)', 'dean@example.com'],
    ['Phone (parent)', '9876543210'],
    ['Number', '9876543210'],
    ['Player 2 Name & Reg No', 'Ravi - 12204561'],
  ])('%s is asked about', async (heading, cell) => {
    expect((await withColumn(heading, cell)).doubts).toEqual([expect.stringContaining(heading)])
  })

  test.each(['IGL WP No', 'Calling Number', 'Captain ka WhatsApp number', 'WhatsApp Number (for room ID)'])(
    '%s is the phone',
    async (heading) => {
      expect(await withColumn(heading, '9876543210')).toMatchObject({ doubts: [], teams: [{ phone: '+919876543210' }] })
    },
  )
})
