export function count(amount: number, noun: string): string {
  // `toLocaleString` takes tens of milliseconds to load its data.
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${amount === 1 ? '' : 's'}`
}

export function formatScore(score: number): string {
  return Math.abs(score) >= 100 ? score.toFixed(0) : score.toFixed(2)
}
