/** FNV-1a. Words, tags and labels are hashed once, and features are made from the hashes. */
export function hash(text: string): number {
  let bits = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193)
  return bits | 0
}

export function combine(a: number, b: number, c = 0, d = 0, e = 0, f = 0): number {
  const first = (Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35)) | 0
  let bits = (first + Math.imul(d, 0x27d4eb2f) + Math.imul(e, 0x165667b1) + Math.imul(f, 0x2c1b3c6d)) | 0
  bits = Math.imul(bits ^ (bits >>> 15), 0x21f0aaad)
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
  return bits ^ (bits >>> 15)
}

/** A count on a roughly logarithmic scale: 0, 1, 2, 3, 4, 5–6, 7–9, 10–14, 15–24, 25–49, more. */
export function scale(count: number): number {
  if (count < 5) return count
  return count < 7 ? 5 : count < 10 ? 6 : count < 15 ? 7 : count < 25 ? 8 : count < 50 ? 9 : 10
}

const MOST_FEATURES = 512

/**
 * A reusable list of hashed features. A template is known by its group and by the order of the calls within it, so
 * changing any template invalidates saved weights: raise the model format's version with it.
 */
export class Features {
  readonly hashes = new Int32Array(MOST_FEATURES)
  count = 0
  private template = 0

  clear(): this {
    this.count = 0
    return this.group(0)
  }

  group(id: number): this {
    this.template = id * MOST_FEATURES
    return this
  }

  /** Adds the conjunction of up to five values. */
  add(a = 0, b = 0, c = 0, d = 0, e = 0): void {
    this.hashes[this.count++] = combine(++this.template, a, b, c, d, e)
  }

  /** Adds the conjunction of each of some finished features with a value. */
  addEach(features: Int32Array, value: number): void {
    for (let index = 0; index < features.length; index++)
      this.hashes[this.count++] = combine(features[index], value)
  }

  copy(): Int32Array {
    return this.hashes.slice(0, this.count)
  }
}
