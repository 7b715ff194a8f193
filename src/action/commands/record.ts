import { record } from '../../commands/record.js';
import { CorrumError } from '../../errors.js';
import { count } from '../../text/phrases.js';
import { withHistory } from '../change/history.js';
import { locateChange } from '../change/locate.js';
import type { Context } from '../context.js';
import { whyNotServed } from '../eligibility.js';
import { input } from '../inputs.js';
import { annotate } from '../log.js';
import { unpack } from '../parcel.js';

const AUTHOR = {
  name: 'github-actions[bot]',
  email: '41898282+github-actions[bot]@users.noreply.github.com',
};

/** Signs the votes that `review` handed on, and pushes them to the pull request's branch. */
export async function recordCommand(context: Context): Promise<boolean> {
  const { event, checkout } = context;
  const privateKeys = process.env.CORRUM_SIGNING_KEYS ?? '';
  delete process.env.CORRUM_SIGNING_KEYS;
  if (event.kind !== 'pull_request')
    throw new CorrumError('usage', '"record" needs a pull request. Run it on pull_request.');
  const { head, records } = unpack(input('records'));
  const obstacle = await whyNotServed(context, { ...event.pull, head });
  if (obstacle) throw new CorrumError('wrong_status', `Nothing was committed. ${obstacle}`);

  const { base } = await locateChange(context);
  const commit = await withHistory({ base, head }, checkout, () =>
    record({ cwd: checkout.cwd }, { base, head, records, privateKeys, author: AUTHOR }),
  );
  await checkout.push(commit, event.pull.branch);
  annotate('notice', `Pushed ${count(records.length, 'vote')} as ${commit}. Pull before you push.`);
  return true;
}
