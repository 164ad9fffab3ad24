import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic']

const { PATH = '', CHROMIUM_PATH } = process.env
const onPath = (names: string[]) => PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)))
const usualPlaces = [
  ...onPath(BROWSERS),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
]

export const CHROMIUM = (CHROMIUM_PATH ? [CHROMIUM_PATH] : usualPlaces).find(existsSync)

/** Chromium's engine without the browser around it, which loads pages with less work. CHROMIUM_PATH overrules it. */
export const HEADLESS_SHELL = CHROMIUM_PATH ? undefined : onPath(['chromium-headless-shell']).find(existsSync)

/** Without a UTF-8 locale, Chromium drops the name of a download that is not in Latin letters. */
const env = { ...process.env, LC_ALL: 'C.UTF-8' }

export const launchChromium = (executablePath = CHROMIUM) => chromium.launch({ executablePath, args: QUIET, env })
