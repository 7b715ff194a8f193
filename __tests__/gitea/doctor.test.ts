import { examine, including, installed, lines } from '../support/doctor.js';
import { api, Gitea } from '../support/forges/gitea.js';

test("the doctor reads the branch's required checks, and their patterns", async () => {
  const repo = installed('--forge', 'gitea');
  repo.git('switch', '-qc', 'feature');
  const host = await new Gitea().open(repo.write({ 'notes.txt': '' }));
  const env = { ...host.env, CORRUM_REMOTE: `${host.env.GITEA_URL}/${host.path}.git` };
  const missed = lines(/"Corrum \/ gate \(pull_request\)" is not a required check/);
  expect((await examine(repo, env)).faults).toEqual(missed);

  const rules = `${host.root}/branch_protections`;
  const requiring = (name) => ({ enable_status_check: true, status_check_contexts: [name] });
  await api('root', `POST ${rules}`, { rule_name: 'main', ...requiring('Build / *') });
  expect((await examine(repo, env)).faults).toEqual(missed);

  for (const name of ['Corrum / gate (pull_request)', 'Corrum / *']) {
    await api('root', `PATCH ${rules}/main`, requiring(name));
    expect(await examine(repo, env)).toMatchObject({
      faults: [],
      ok: including(/is a required check of main/),
    });
  }
});
