export const sum = (amounts: readonly number[]): number =>
  amounts.reduce((total, amount) => total + amount, 0);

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

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
