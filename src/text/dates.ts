const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const TIME =
  /[T\s,]+(?:at )?(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)? ?(?:Z|UTC|GMT)? ?(?:([+-]\d\d):?(\d\d)?)?$/i;

/** `2026-01-31T09:30:00Z`: to the second, in UTC. */
export function timestamp(date: Date): string {
  return `${date.toISOString().slice(0, 19)}Z`;
}

/**
 * The timestamp for a date as people write it; a time with no zone is taken as UTC. Undefined for
 * what is no date, and for `03/04/2026`, which could be in March or in April.
 */
export function readDate(written: string): string | undefined {
  const text = written.trim();
  if (text === '' || text.length > 64) return undefined;
  const time = TIME.exec(text);
  const [year = 0, month = 0, day = 0] = dayOf(text.slice(0, time?.index));
  const midnight = new Date(Date.UTC(year, month - 1, day));
  const exists = midnight.getUTCMonth() === month - 1 && midnight.getUTCDate() === day;
  if (year < 1970 || year > 9999 || !exists) return undefined;

  const [, hour = '0', minute = '0', second = '0', half, zone = '0', zoneMinute = '0'] = time ?? [];
  if (Number(hour) > 23 || Number(minute) > 59 || Number(second) > 60) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const offset = Number(zone) * 60 + (zone.startsWith('-') ? -1 : 1) * Number(zoneMinute);
  const elapsed = (hours * 60 + Number(minute) - offset) * 60 + Number(second);
  return timestamp(new Date(midnight.getTime() + elapsed * 1000));
}

/** Year, month and day. */
function dayOf(text: string): number[] {
  const yearFirst =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return yearFirst.slice(1).map(Number);

  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const named = MONTHS.findIndex((month) => words.some((word) => word.startsWith(month)));
  const [first = 0, second = 0, year = 0] = numbers;
  if (named >= 0) {
    return numbers.length === 2
      ? [Math.max(first, second), named + 1, Math.min(first, second)]
      : [];
  }
  if (!/^\d\d?[-/.]\d\d?[-/.]\d{4}$/.test(text)) return [];
  if (first > 12 || first === second || (text.includes('.') && second <= 12))
    return [year, second, first];
  return second > 12 ? [year, first, second] : [];
}

/** "3h 30m", "2d 4h". */
export function span(milliseconds: number): string {
  const minutes = Math.max(0, Math.floor(milliseconds / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours > 0 ? `${hours}h ${minutes % 60}m` : `${minutes}m`;
}

export function hoursBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / 3_600_000;
}

/** "0.3 s", "2m 5s". */
export function seconds(milliseconds: number): string {
  const whole = Math.round(milliseconds / 1000);
  return whole < 60
    ? `${(milliseconds / 1000).toFixed(1)} s`
    : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}

/** Formats a duration as `seconds` does, with a dash for no data. */
export function timing(milliseconds?: number | null): string {
  return typeof milliseconds === 'number' ? seconds(milliseconds) : '-';
}
