import { demoSignIns } from '#server/demo/demo.ts'
import { browserForFile, follow, followTool, openPanel, press } from './browser.ts'
import { passOf } from './passes.ts'

async function logIn(site, username) {
  const person = site.visitor()
  const body = (await demoSignIns(site.ctx)).find((signIn) => signIn.username === username)
  return Object.assign(person, { token: (await person.call('POST /user/login', { body })).accessToken })
}

async function addressOfPass(site) {
  const [entry] = await site.sql(
    `select entries.id as _id from entries join tournaments on tournaments.id = tournament_id
     where slug = 'erangel-masters' and entries.name = 'Thar Vipers'`,
  )
  const { token } = await passOf(await logIn(site, 'demo_organizer'), entry)
  return `/pass#${token}`
}

async function addressOfCertificate(site) {
  const [params] = await site.sql("select id from tournaments where slug = 'harvest-cup'")
  const player = await logIn(site, 'demo_player')
  const [{ code }] = await player.call('GET /tournaments/:id/own-certificates', { params })
  return `/c/${code}`
}

/** The demo and a browser, for the tests of a file. `openAs` takes a key of `SCREENS`, and gives a blank page. */
export function demoForFile() {
  const site = browserForFile(() => ({
    DEMO: '1',
    YOUTUBE_URL: 'https://video.example/assemble',
    DISCORD_URL: 'https://chat.example/assemble',
  }))

  async function openAs(who, options = {}) {
    return site.open('/favicon.svg', { ...options, as: who === 'visitor' ? undefined : await logIn(site, who) })
  }

  /** Takes one of `SCREENS`. */
  async function goTo(page, [address, _text, step]) {
    await page.goto(typeof address === 'string' ? address : await address(site))
    await step?.(page)
  }

  return { site, openAs, goTo }
}

/** For each screen: where it is, text that shows it has loaded, and what to press on the way. */
export const SCREENS = {
  visitor: {
    browse: ['/tournaments', 'Launchpad Cup'],
    overview: ['/t/launchpad-cup', 'Rules And Regulations'],
    prizes: ['/t/launchpad-cup?section=prizes', '1st Runner Up'],
    dates: ['/t/launchpad-cup?section=schedule', 'Registration ends'],
    roadmap: ['/t/launchpad-cup?section=roadmap', '32 teams in 2 groups'],
    points: ['/t/launchpad-cup?section=points', '1 / Kill'],
    entries: ['/t/lone-wolf-open?section=entries', 'LoneLangur'],
    locked: ['/t/launchpad-cup?tab=results', 'Please register'],
    standings: ['/t/erangel-masters', 'after 3 matches'],
    finalOrder: [
      '/t/bermuda-blitz',
      'The order goes by the stage reached',
      (page) => page.getByLabel('Select Round').selectOption({ index: 2 }),
    ],
    bracket: ['/t/spike-rush-invitational', 'Best of'],
    organization: ['/o/monsoon-arena', 'Prize record'],
    series: ['/scrims/monsoon-scrims', 'Weekly table'],
    tierTables: ['/scrims/monsoon-scrims', 'The rule', (page) => follow(page, 'See the tiers')],
    season: ['/seasons/monsoon-league', 'after 2 events'],
    seasonEvents: ['/seasons/monsoon-league?tab=events', 'To come'],
    seasonRules: ['/seasons/monsoon-league?tab=rules', 'Points by place'],
    shareImage: ['/t/erangel-masters', 'Copy as text', (page) => press(page, 'Share image')],
    embed: ['/embed/erangel-masters', 'Thar Vipers'],
    entryForm: ['/t/launchpad-cup/enter', 'Team name'],
    pass: [addressOfPass, 'Room ID'],
    certificate: [addressOfCertificate, 'This certificate is valid'],
    maker: ['/points-table', 'Your table appears here'],
    terms: ['/terms', 'Fair play'],
    privacy: ['/privacy', 'Who sees it'],
    noPlayer: ['/p/AAAAAAAA', 'hides their page'],
    deadLink: ['/join?code=old', 'has expired or was turned off'],
    noCertificate: ['/c/AAAA-AAAA-AAAA', 'No certificate has this code'],
    deadClaim: ['/t/launchpad-cup/claim#old', 'This link does not work'],
    deadGuardianLink: ['/guardian#old', 'link'],
    deadPass: ['/pass#old', 'cut short or was replaced'],
    deadUnsubscribeLink: ['/unsubscription#old', 'cut short, or its account was deleted'],
    paymentReturn: ['/payment/return#failed', 'Payment failed'],
    inbox: ['/dev/inbox', 'Nothing yet'],
    missing: ['/t/no-such-cup', 'could not find that tournament'],
  },
  demo_player: {
    home: ['/homepage', 'Room ID'],
    scrims: ['/HomePage?list=scrim', 'Take a slot'],
    lobby: [
      '/HomePage?list=scrim',
      'Reserved',
      (page) => page.getByRole('link', { name: /^See the slot list/ }).click(),
    ],
    mine: ['/HomePage?list=mine', 'Harvest Cup'],
    profile: ['/HomePage', 'Logout', (page) => openPanel(page, 'Profile')],
    payments: ['/TeamLounge', '₹199', (page) => openPanel(page, 'Payments')],
    receipt: ['/TeamLounge', 'Payment ID', async (page) => follow(await openPanel(page, 'Payments'), 'Harvest Cup')],
    myPrizes: ['/prizes', 'Give your UPI id'],
    notifications: ['/TeamLounge', /place \d+, \d+ kill/, (page) => openPanel(page, 'Notifications')],
    playerPage: ['/TeamLounge', 'Self-reported', (page) => follow(page, 'demo_player')],
    teamPage: ['/TeamLounge', 'Harvest Cup', (page) => follow(page, 'Public page')],
    looking: ['/TeamLounge?view=players', 'Entry fragger'],
    team: ['/TeamLounge', 'Waiting for an answer'],
    account: ['/AccountCenter?item=FREEFIRE', 'CS Rank'],
    ...Object.fromEntries(
      Object.entries({
        email: 'primary login credential',
        username: 'Squads find you by it',
        picture: 'Change Image',
        password: 'Signed-in devices',
        address: 'PIN code',
        diary: 'Institute name',
        base: 'Skill level',
        social: 'Twitch',
        games: 'Save Selections',
        alerts: 'Room released',
      }).map(([item, text]) => [`item-${item}`, [`/AccountCenter?item=${item}`, text]]),
    ),
    educationStep: ['/Personalinfo?step=education', 'Institute name'],
    gamingStep: ['/Personalinfo?step=gaming', 'Skill level'],
    entered: ['/t/erangel-masters?tab=details', 'is registered'],
    rooms: ['/t/erangel-masters?tab=matches', 'Room ID'],
    cut: ['/t/booyah-league', 'Top 6 qualify', (page) => page.getByLabel('Select Group').selectOption({ index: 1 })],
    duel: ['/t/spike-rush-invitational', 'Is your side ready?', (page) => follow(page, 'Open')],
    lineup: ['/t/kalahari-duo-dash', 'Pick 2 players', (page) => press(page, 'REGISTER NOW')],
  },
  demo_rookie: {
    invite: ['/HomePage', 'Deccan Drifters'],
    recruiting: ['/TeamLounge?game=CODM&view=teams', 'Ask to join'],
    newTeam: ['/TeamLounge?game=CODM&step=create', '0 / 500 words'],
    noUid: ['/t/lone-wolf-open', 'Game details not set'],
    noTeam: ['/t/kalahari-duo-dash', 'You need a team to register'],
  },
  demo_organizer: {
    organize: ['/organize', 'Harvest Cup'],
    editor: ['/organize', 'Registration ends', (page) => follow(page, 'New tournament')],
    newScrims: ['/organize', 'Reserved slots', (page) => follow(page, 'New scrims')],
    manageSeason: ['/organize', 'Remove the season', (page) => follow(page, 'Monsoon League')],
    sharing: ['/organize', 'Discord webhook', (page) => press(page, 'Sharing')],
    overlayLink: ['/organize/booyah-league', 'Browser source', (page) => press(page, 'Stream overlay')],
    staff: ['/organize', 'Who changed what', (page) => follow(page, 'Staff')],
    apiKeys: ['/organize', 'No keys yet', (page) => followTool(page, 'API keys')],
    nothingShared: ['/organize/shared', 'No screenshots are waiting'],
    tiers: ['/organize', 'Played here', (page) => followTool(page, 'Tiers')],
    bans: ['/organize', 'Add a ban', (page) => follow(page, 'Bans')],
    attention: ['/organize/booyah-league', 'matches played'],
    editPage: ['/organize/launchpad-cup/edit?step=page', 'Banner and stream'],
    invited: ['/organize/launchpad-cup?tab=entries', 'Konkan Krakens'],
    passes: ['/organize/launchpad-cup?tab=entries&view=passes', 'WhatsApp'],
    money: ['/organize/launchpad-cup?tab=money', 'Owed to organizer'],
    changeTerms: ['/organize/launchpad-cup?tab=money', 'Refunds end', (page) => follow(page, 'Change fee or prizes')],
    payouts: ['/organize/harvest-cup', 'Waiting for the winner'],
    certificates: ['/organize/harvest-cup', 'Top places', (page) => press(page, 'Certificates')],
    importSheet: ['/organize/erangel-masters/import', 'Choose'],
    duels: ['/organize/spike-rush-invitational?tab=matches', 'Being played'],
    schedule: ['/organize/booyah-league?tab=matches', 'Change room'],
    grid: ['/organize/erangel-masters?tab=matches', 'Publish correction', (page) => follow(page, 'Correct result')],
  },
  demo_operator: {
    noFailures: ['/operator', 'Nothing is failing'],
    books: ['/operator?tab=tournaments', 'Record a settlement'],
    hosts: ['/operator?tab=organizations', 'No bank details'],
    accounts: ['/operator?tab=accounts&search=demo', 'FFMAX UID'],
    log: ['/operator?tab=log', 'The command line'],
  },
}
