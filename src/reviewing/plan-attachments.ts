import type { Attachment } from '../agents/prompt.js';
import { liveAmendments } from '../core/amendments.js';
import type { Proposal } from '../core/records.js';
import type { Assessment } from '../core/status.js';

/** All that a model must read to know the work. For an amendment, its plan comes first. */
export function planAttachments(assessment: Assessment): Attachment[] {
  const { plan, records } = assessment;
  if (!plan) {
    const amendments = liveAmendments(assessment).flatMap(({ records: { proposal } }) =>
      whole('An amendment that widens the plan', proposal),
    );
    return [...whole('The plan', records.proposal), ...amendments];
  }
  // Those that were turned down are shown too, lest the same files be asked for in other words.
  const others = (plan.amendments ?? [])
    .filter((other) => other.records.proposal.id !== records.proposal.id && !other.hasLapsed)
    .flatMap((other) => whole(`Another amendment (${other.status})`, other.records.proposal));
  return [
    ...whole('The plan that is amended', plan.records.proposal),
    ...others,
    ...whole('The amendment in question', records.proposal),
  ];
}

/** The record, and the whole of each plan that it adopts. */
function whole(title: string, { file, source, sources = [] }: Proposal): Attachment[] {
  const adopted = sources.flatMap(({ files }) => files);
  const pictures = sources.flatMap((plan) => plan.pictures);
  const unseen = 'Files of the plan that you are not shown, since they are named as pictures';
  return [
    { title: `${title}, ${file}`, text: source },
    ...adopted.map(({ path, text }) => ({ title: `A part of the plan, ${path}`, text })),
    ...(pictures.length > 0 ? [{ title: unseen, text: pictures.join('\n') }] : []),
  ];
}
