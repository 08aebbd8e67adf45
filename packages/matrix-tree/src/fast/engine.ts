import type { Kernel } from './kernel'
import { PlainKernel } from './plain-kernel'

export function kernelFor(size: number): Kernel {
  return new PlainKernel(size)
}
