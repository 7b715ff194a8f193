// Settings for git as variables, so that a token is in no file and on no command line.

type Variables = Record<string, string>;

/** The variables that give git these values of `key`, after the settings that `env` has already. */
export function gitSetting(
  env: Partial<Variables>,
  key: string,
  values: readonly string[],
): Variables {
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  const variables: Variables = { GIT_CONFIG_COUNT: String(first + values.length) };
  for (const [at, value] of values.entries()) {
    variables[`GIT_CONFIG_KEY_${first + at}`] = key;
    variables[`GIT_CONFIG_VALUE_${first + at}`] = value;
  }
  return variables;
}

export function basicCredentials(user: string, password: string): string {
  return Buffer.from(`${user}:${password}`).toString('base64');
}

/** Git sends the credentials to the addresses below `url` and to no other. */
export function gitAuthorization(env: Partial<Variables>, url: string, basic: string): Variables {
  // An empty value drops the header that a checkout may have kept. GitHub refuses two.
  return gitSetting(env, `http.${url}/.extraheader`, ['', `Authorization: Basic ${basic}`]);
}
