import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic']

const { PATH = '', CHROMIUM_PATH } = process.env
const usualPlaces = [
  ...PATH.split(delimiter).flatMap((folder) => BROWSERS.map((name) => join(folder, name))),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
]

export const CHROMIUM = (CHROMIUM_PATH ? [CHROMIUM_PATH] : usualPlaces).find(existsSync)

export const launchChromium = () => chromium.launch({ executablePath: CHROMIUM, args: QUIET })
