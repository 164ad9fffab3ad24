import { expect } from 'vitest'
import { browserForFile, choose, downloadBy, fill, follow, press, see, test } from '#testing/browser.ts'
import { blank } from '#testing/images.ts'
import { enterCode } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import { codeAfter, organizer } from '#testing/story.ts'

const site = browserForFile()

const EMAIL = 'asha@cse.iitb.ac.in'
const SQUAD = 'Team: Hostel Nine\n1. Fang - 5123456780\n2. Owl - 5123456781\n3. शक्ति - 5123456782\n4. Kite - 5123456783'

const question = (page, position) => page.getByRole('group', { name: `Settings of question ${position}` })

async function addQuestion(page, position, label, kind) {
  await press(page, 'Add a question')
  await fill(question(page, position), { [`Question ${position}`]: label, Answer: kind })
}

async function setUp(page) {
  await follow(page, 'New tournament')
  await fill(page, { Name: 'Campus Cup' })
  await follow(page, 'Entry')
  await see(page, "The captain types each player's name and game ID")
  await expectSound(page, 'editor-folded')
  await page.getByLabel('We approve each entry').check()
  await page.getByText('Questions', { exact: true }).click()
  await addQuestion(page, 1, 'A slip of the thumb', 'Text')
  await addQuestion(page, 2, 'College ID', 'Picture')
  await addQuestion(page, 3, 'Year', 'Choice')
  await press(page, 'Remove question 1')
  await press(page, 'Move question 2 up')
  await addQuestion(page, 3, 'WhatsApp', 'Phone')
  await addQuestion(page, 4, 'Hostel', 'Text')
  await question(page, 4).getByLabel('Required').uncheck()
  await addQuestion(page, 5, 'We play on phones only', 'Box to tick')
  await page.getByText('Limits on entry').click()
  await fill(page, { 'Email domains': '@IITB.ac.in, iitd.ac.in', 'Entry code': 'Mood Indigo' })
  await page.getByLabel('Unlisted').check()

  // The draft outlasts a reload, and a fault opens the fold that hides it.
  await page.reload()
  await press(page, 'Save as a draft')
  await see(question(page, 1), 'Give the options to choose from')
  await fill(page, { Options: 'First\nSecond\n' })
  await page.getByText('Limits on entry (3)').click()
  await expectSound(page, 'editor-questions')
  await press(page, 'Save as a draft')

  // An edit keeps what it does not touch.
  await follow(page, 'Edit')
  await fill(page, { Name: 'Campus Clash' })
  await press(page, 'Save as a draft')
  await press(page, 'Publish')
  await press(page, 'Publish now')
  await see(page, 'Mood Indigo')
  await expectSound(page, 'console-entry-code')
}

async function enter(page) {
  await follow(page, 'REGISTER NOW')
  await press(page, "Paste your squad's message")
  await fill(page, { "Your squad's message": SQUAD })
  await see(page, 'The players are filled in')
  await fill(page, { 'Your email': 'asha@example.com' })
  await press(page, 'Send me a code')
  for (const fault of ['Use your email at @iitb.ac.in', 'Enter the code that', 'Choose one', 'Tick this box'])
    await see(page, fault)
  await expectSound(page, 'questions-unanswered')

  await choose(page, () => press(page, 'Add a picture'), 'notes.txt', 'Not a picture')
  await see(page, 'not a picture that this browser can read')
  await choose(page, () => press(page, 'Add a picture'), 'card.png', await blank(2400, 1500).png().toBuffer())
  await see(page, 'Change the picture')
  await fill(page, { 'Entry code': 'mood', Year: 'Second', WhatsApp: '98765 43210', 'Your email': EMAIL })
  await page.getByLabel('We play on phones only').check()
  await see(page, 'Pictures are deleted 30 days after')
  await expectSound(page, 'questions-answered')
  await enterCode(page, await codeAfter(site, EMAIL, () => press(page, 'Send me a code')))
  await see(page, 'That is not the entry code')
  await fill(page, { 'Entry code': 'moodindigo' })
  await press(page, 'Take the slot for free')
  await page.waitForURL((url) => !url.pathname.endsWith('/enter'))
  expect(await site.sql('select answered from answer_images')).toEqual([{ answered: true }])
}

test('a college asks its questions, and approves a squad by the answers', { timeout: 180_000 }, async () => {
  const page = await site.open('/organize', { as: await organizer(site) })
  await setUp(page)
  const cup = await site.visitor().call('GET /tournaments/:id', { params: { id: 'campus-cup' } })
  expect(cup).toMatchObject({ name: 'Campus Clash', typedLineups: true, unlisted: true })

  const visitor = await site.open('/t/campus-cup')
  await see(visitor, 'To enter, you need a code from the organizer.')
  await see(visitor, 'an email at @iitb.ac.in or @iitd.ac.in')
  await expectSound(visitor, 'entry-limits')
  await enter(visitor)

  await follow(page, 'Entries')
  const row = page.getByRole('listitem').filter({ hasText: 'Hostel Nine' })
  for (const text of ['5123456783', 'Second', '+91 98765 43210', EMAIL]) await see(row, text)
  await expectSound(page, 'answers-to-approve')
  await press(row, 'See the picture')
  const widthShown = () => page.getByAltText('What the entrant sent').evaluate((image) => image.naturalWidth)
  await expect.poll(widthShown).toBe(1600)
  await expectSound(page, 'answer-picture')
  const [fullSize] = await Promise.all([page.context().waitForEvent('page'), page.getByText('Open full size').click()])
  await expect.poll(() => fullSize.title()).toContain('1600×1000')
  await fullSize.close()
  await press(page, 'Close')
  await press(row, 'Approve Hostel Nine')
  await row.getByText('Second').waitFor({ state: 'detached' })
  await page.getByLabel('Show all players').click()
  await see(row, 'Second')

  await press(page, 'Export')
  const { content } = await downloadBy(page, 'Entries, CSV')
  await page.goto(/http[^,]+/.exec(content)[0])
  await expect.poll(widthShown).toBe(1600)
})
