import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus, totalmem } from 'node:os'

const suitesFolder = new URL('suites/', import.meta.url)
const available = readdirSync(suitesFolder)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length))
  .sort()
const asked = process.argv.slice(2).filter((argument) => argument !== '--')
const unknown = asked.find((name) => !available.includes(name))
if (unknown !== undefined) {
  console.error(`bench: no suite is named ${JSON.stringify(unknown)}; choose from ${available.join(', ')}`)
  process.exit(2)
}

const names = asked.length > 0 ? asked : available
if (names.length === 1) await runSuite(names[0])
else {
  // A process each, since a command's peak memory starts from its parent's, which an earlier suite may have grown.
  for (const name of names) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1], name], {
      stdio: 'inherit',
    })
    if (status !== 0) process.exitCode = 1
  }
}

async function runSuite(name: string): Promise<void> {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`
  console.log(
    `${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${memory}, ${process.platform} ${process.arch}, ` +
      `Node ${process.versions.node}`,
  )
  console.log(`\n## ${name}\n`)
  try {
    const suite: { run(): Promise<void> } = await import(new URL(`${name}.ts`, suitesFolder).href)
    await suite.run()
  } catch (error) {
    console.error(`bench: ${name} failed: ${error instanceof Error ? error.message : error}`)
    process.exitCode = 1
  }
}
