// The tab's own storage: it survives a reload, and is gone once the tab is closed.

export function recall<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(sessionStorage.getItem(`sumo-${key}`) ?? 'null') ?? fallback
  } catch {
    return fallback
  }
}

/** False if the browser has no room or forbids it. What was kept before is then gone too, since it is out of date. */
export function keep(key: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(`sumo-${key}`)
    sessionStorage.setItem(`sumo-${key}`, JSON.stringify(value))
    return true
  } catch {
    return false
  }
}
