import { Option } from 'commander'

export function backendOption(): Option {
  return new Option('--backend <name>', 'for training: auto is native if that is set up, else wasm')
    .choices(['auto', 'native', 'wasm'])
    .default('auto')
}
