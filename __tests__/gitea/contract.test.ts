import { harmlessChange } from '../support/action.js';
import { forgeContract } from '../support/forges/contract.js';
import { Gitea } from '../support/forges/gitea.js';

forgeContract(Gitea);

test('the timeline is read once for all labels, and again after the pull request or its reviews', async () => {
  const host = await new Gitea().open(harmlessChange());
  const { forge, number } = host;
  await host.label('one', 'ana');
  const pull = await forge.pullRequest(number);
  expect(await forge.labelSetter(pull, 'one')).toBe('ana');

  await host.label('two', 'bo');
  expect(await forge.labelSetter(pull, 'two')).toBeUndefined();
  await forge.pullRequest(number);
  expect(await forge.labelSetter(pull, 'two')).toBe('bo');

  await host.label('three', 'bo');
  await forge.reviews(pull);
  expect(await forge.labelSetter(pull, 'three')).toBe('bo');
});
