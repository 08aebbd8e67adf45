import { checksum } from '../model/model'

/** A running hash of what a run learns from, which starts at 0. Checkpoints hold it, so its rule is fixed. */
export function extendFingerprint(fingerprint: number, ...parts: unknown[]): number {
  return parseInt(checksum(new TextEncoder().encode(JSON.stringify([fingerprint, ...parts]))), 16)
}
