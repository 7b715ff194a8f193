export function rounded(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

/** Null when there is nothing to divide by: no data is not a rate of zero. */
export function ratio(part: number, whole: number, decimals = 3): number | null {
  return whole === 0 ? null : rounded(part / whole, decimals);
}

/** The median, and the time that 19 of 20 stay within. Each is a time that was really seen. */
export function timesOf(durations: readonly number[]): Times {
  const sorted = durations.toSorted((a, b) => a - b);
  const rank = (share: number): number | null =>
    sorted[Math.ceil(share * sorted.length) - 1] ?? null;
  return { median_ms: rank(0.5), slow_ms: rank(0.95) };
}

export interface Times {
  median_ms: number | null;
  slow_ms: number | null;
}
