// Signs the votes that another job hands over, after checking all about them that can be checked here.
import type { Change } from '../change/change.js';
import type { Config } from '../config/schema.js';
import type { NewFile, Review } from '../core/records.js';
import { isProgram } from '../core/roles.js';
import { CorrumError } from '../errors.js';
import { signed } from '../project/signing.js';
import { requireReadableSize } from '../project/write-record.js';
import { Document, MAX_RECORD_BYTES } from '../records/front-matter.js';
import type { Layout, RecordName } from '../records/layout.js';
import { readProposalRecords } from '../records/read-records.js';
import { readReview } from '../records/review.js';
import { signerOfRecord, signersOf } from '../records/signature.js';
import type { CommitTree } from '../repo/commit-tree.js';
import { verify, withKeyFiles } from '../repo/signatures.js';
import { decodeText } from '../text/decode.js';

/** What a vote must agree with. */
interface ReviewedCommit {
  config: Config;
  layout: Layout;
  tree: CommitTree;
  change: Change;
}

/** Refuses all the votes if one is not a new vote on the head, and gives them signed. */
export async function signHandedVotes(
  change: Change,
  votes: readonly NewFile[],
  privateKeys: string,
): Promise<NewFile[]> {
  const { config, layout } = await change.project();
  const { head = 'HEAD', added } = change.request;
  const tree = change.repository.tree(added ? (await change.own()).to : head);
  const files: NewFile[] = [];
  for (const { file, text } of votes) {
    if (files.some((other) => other.file === file)) throw refusal(file, 'It was given twice.');
    const name = await requireNewVote({ file, text }, { config, layout, tree, change });
    const final = await withKeyFiles(privateKeys, (keys) =>
      signedToCount(text, name, config, keys),
    );
    files.push({ file, text: final });
  }
  return files;
}

async function requireNewVote(
  { file, text }: NewFile,
  reviewed: ReviewedCommit,
): Promise<RecordName> {
  const { config, layout, tree } = reviewed;
  const name = layout.parse(file);
  const isVote = name?.kind === 'review' || name?.kind === 'verification';
  if (!isVote || !name.id || layout.fileOf(name) !== file)
    throw refusal(file, 'It is not named as a review or a verification is.');
  if (!isProgram(config, name.agent ?? ''))
    throw refusal(file, "Its agent is no program in the base's config.");
  const beside = await tree.list(layout.folder(name.kind));
  const taken = beside.some((other) => file.toLowerCase().endsWith(`/${other.toLowerCase()}`));
  // Reading also refuses a link, anywhere along the path.
  if (taken || (await tree.read(file, MAX_RECORD_BYTES)))
    throw refusal(file, 'The branch has that file already.');

  requireReadableSize(text);
  const document = new Document(file, text);
  const vote = await readReview(name, document, 'change');
  if (document.syntaxFault || !document.text('vote') || !vote.vote)
    throw refusal(file, 'Its front matter holds no vote.');
  if (document.fields.has('signature')) throw refusal(file, 'It has a signature already.');
  const digest = await digestOf(name.id, reviewed);
  if (digest === undefined || vote.digest !== digest)
    throw refusal(file, 'Its digest is not that of a proposal in the reviewed commit.');
  if (
    name.kind === 'verification' &&
    vote.change !== (await reviewed.change.toVerify()).fingerprint
  )
    throw refusal(file, 'It is about another diff than that of the reviewed commit.');
  if (await repeatsLastVote(name, vote, reviewed))
    throw refusal(file, 'Its agent has voted on this version already.');
  return name;
}

async function digestOf(
  id: string,
  { config, layout, tree }: ReviewedCommit,
): Promise<string | undefined> {
  const names = (await tree.list(layout.folder('proposal')))
    .flatMap((fileName) => layout.nameOf('proposal', fileName) ?? [])
    .filter((name) => name.id === id);
  const records = await readProposalRecords(
    names,
    {
      read: (file, limit) => tree.read(file, limit),
      originOf: () => 'change',
      verify,
      plans: tree,
    },
    config,
  );
  return records?.proposal.digest;
}

/** Each commit of votes starts another run. Refusing a repeated vote keeps the runs from going on for ever. */
async function repeatsLastVote(
  name: RecordName,
  { digest }: Review,
  { config, layout, tree }: ReviewedCommit,
): Promise<boolean> {
  const before = { ...name, sequence: name.sequence - 1 };
  const last = { ...before, file: layout.fileOf(before) };
  const bytes = await tree.read(last.file, MAX_RECORD_BYTES);
  if (!bytes) return false;
  const text = decodeText(bytes);
  if (
    config.rules.trust === 'signed' &&
    (await signerOfRecord(last, text, config, { verify })).fault
  )
    return false;
  const earlier = await readReview(last, new Document(last.file, text), 'change').catch(
    () => undefined,
  );
  return earlier?.vote !== undefined && earlier.digest === digest;
}

/** A signature that would not count is refused: the next run would only ask the agent again. */
async function signedToCount(
  text: string,
  name: RecordName,
  config: Config,
  signKey: readonly string[],
): Promise<string> {
  const { keys, setting } = signersOf(name, config);
  if (config.rules.trust !== 'signed' && (keys.length === 0 || signKey.length === 0)) return text;
  const final = await signed(text, name, config, { signKey });
  if ((await signerOfRecord(name, final, config, { verify })).key) return final;
  throw new CorrumError(
    'usage',
    `It cannot be signed, so nothing was committed. Put the private half of a key in ${setting} in the secret CORRUM_SIGNING_KEYS. "corrum keygen" makes one.`,
    name,
  );
}

function refusal(file: string, cause: string): CorrumError {
  const message = `${cause} Nothing was committed. Run the whole workflow again.`;
  return new CorrumError('invalid_record', message, { file });
}
