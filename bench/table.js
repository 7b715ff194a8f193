function quantile(values, fraction) {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * fraction;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

function row({ name, samples }, baseline) {
  const times = samples.map(({ milliseconds }) => milliseconds);
  const ratios = times.map((time, round) => time / baseline.samples[round].milliseconds);
  const [low, median, high] = [0.25, 0.5, 0.75].map((q) => quantile(ratios, q).toFixed(2));
  const peak = Math.max(...samples.map(({ megabytes }) => megabytes));
  return [
    name,
    median,
    `${low} to ${high}`,
    `${quantile(times, 0.5).toFixed(0)} ms`,
    `${peak.toFixed(0)} MB`,
  ];
}

/** A markdown table, with each time as a ratio to the first contender's in the same round. */
export function table(results) {
  const head = ['Contender', 'Time ratio', 'Middle half', 'Median time', 'Peak memory'];
  const body = results.map((result) => row(result, results[0]));
  return aligned(head, body);
}

export function aligned(head, body) {
  const widths = head.map((_, at) => Math.max(...[head, ...body].map((cells) => cells[at].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
