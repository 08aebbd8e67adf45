import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']

/** Starts, headless, the browser that `CHROMIUM` names or else the Chromium on PATH. The caller closes it. */
export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path))
  if (executablePath === undefined)
    throw new Error('no Chromium on PATH; install it, or set CHROMIUM to its path')
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
}
