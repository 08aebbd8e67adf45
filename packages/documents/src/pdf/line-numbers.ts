import type { Piece } from './pieces'

export function withoutLineNumbers(pieces: Piece[]): Piece[] {
  return pieces
}
