// Makes the native training backend loadable: by its stock installer, or else by building its binding
// against a local libtensorflow (LIBTENSORFLOW=prefix, or conda-forge's CPU build through micromamba).
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

const { values } = parseArgs({ options: { local: { type: 'boolean' } } })
const addon = realpathSync(
  fileURLToPath(new URL('../packages/sumo/node_modules/@tensorflow/tfjs-node-gpu', import.meta.url)),
)
const binding = join(addon, 'lib', 'napi-v8', 'tfjs_binding.node')

const succeeds = (command, args, options) =>
  spawnSync(command, args, { stdio: 'inherit', ...options }).status === 0
const loads = () =>
  succeeds(process.execPath, ['-e', 'require(process.argv[1])', binding], { stdio: 'ignore' })

function fail(message) {
  console.error(`setup:native: ${message}`)
  process.exit(1)
}

function findLibtensorflow() {
  if (process.env.LIBTENSORFLOW) return process.env.LIBTENSORFLOW
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'sumo', 'libtensorflow-2.8.0')
  const create = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'libtensorflow=2.8.0=cpu*']
  if (existsSync(join(prefix, 'lib', 'libtensorflow.so')) || succeeds('micromamba', create)) return prefix
  return fail(
    'no libtensorflow: install micromamba, or set LIBTENSORFLOW to a folder with its include/ and lib/',
  )
}

function buildLocally() {
  const prefix = findLibtensorflow()
  const nodeHeaders = join(dirname(dirname(realpathSync(process.execPath))), 'include', 'node')
  mkdirSync(dirname(binding), { recursive: true })
  const built = succeeds(process.env.CXX ?? 'g++', [
    ...'-std=c++17 -O2 -shared -fPIC -DNAPI_VERSION=8 -DNODE_GYP_MODULE_NAME=tfjs_binding'.split(' '),
    `-I${nodeHeaders}`,
    `-I${join(prefix, 'include')}`,
    join(addon, 'binding', 'tfjs_backend.cc'),
    join(addon, 'binding', 'tfjs_binding.cc'),
    `-L${join(prefix, 'lib')}`,
    '-ltensorflow',
    '-ltensorflow_framework',
    `-Wl,-rpath,${join(prefix, 'lib')}`,
    '-o',
    binding,
  ])
  if (!built) fail(`could not compile the binding: it needs g++ and Node's headers in ${nodeHeaders}`)
}

if (!loads() && !values.local && !process.env.LIBTENSORFLOW) {
  succeeds(process.execPath, [join('scripts', 'install.js'), 'gpu', 'download'], { cwd: addon })
}
if (!loads()) buildLocally()
if (!loads()) fail(`${binding} was built but does not load`)
console.error('The native backend is ready.')
