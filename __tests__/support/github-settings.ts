const NOT_ADMIN = { refused: [404, 'Not Found'] };
const named = (names) => names.map((name) => ({ name }));

/** What an admin has set up in the repository, as `github.settings`. */
export class Settings {
  defaultBranch = 'main';
  /** The commit of each branch. */
  tips = {};
  ownerType = 'Organization';
  /** Classic protection by branch: `{ checks, ownersReview }`. */
  protection = {};
  /** The active rules of rulesets by branch, in the API's form. */
  rules = {};
  /** Whether the token may read classic protection. */
  isAdmin = true;
  ownerErrors = [];
  secrets = [];
  organizationSecrets = [];
  /** The names of each environment's secrets. */
  environments = {};
  #github;

  constructor(github) {
    this.#github = github;
  }

  #checksOf(branch) {
    const contexts = this.protection[branch]?.checks ?? [];
    return { enforcement_level: contexts.length > 0 ? 'non_admins' : 'off', contexts };
  }

  handlers(pageOf) {
    const secrets = (names, asked) => {
      const page = pageOf(named(names), asked);
      // The server reads `next`, which must not be taken for a field of the reply.
      const reply = { total_count: names.length, secrets: page };
      return Object.defineProperty(reply, 'next', { value: page.next });
    };
    return {
      'GET ': () => ({ default_branch: this.defaultBranch, owner: { type: this.ownerType } }),
      'GET /branches/{branch}': ({ branch }) =>
        this.tips[branch] && {
          commit: { sha: this.tips[branch], author: {}, committer: {} },
          protected: branch in this.protection || branch in this.rules,
          protection: {
            enabled: branch in this.protection,
            required_status_checks: this.#checksOf(branch),
          },
        },
      'GET /branches/{branch}/protection': ({ branch }) => {
        if (!this.isAdmin) return NOT_ADMIN;
        if (!this.protection[branch]) return { refused: [404, 'Branch not protected'] };
        const { checks, ownersReview } = this.protection[branch];
        return {
          ...(checks && { required_status_checks: { contexts: checks } }),
          ...(ownersReview && {
            required_pull_request_reviews: { require_code_owner_reviews: true },
          }),
        };
      },
      'GET /rules/branches/{branch}': (asked) => pageOf(this.rules[asked.branch] ?? [], asked),
      'GET /codeowners/errors': () => this.ownerErrors && { errors: this.ownerErrors },
      'GET /labels': (asked) => pageOf(named(this.#github.knownLabels ?? []), asked),
      'GET /actions/secrets': (asked) => secrets(this.secrets, asked),
      'GET /actions/organization-secrets': (asked) =>
        this.ownerType === 'Organization' && secrets(this.organizationSecrets, asked),
      'GET /environments/{environment_name}/secrets': (asked) => {
        const names = this.environments[asked.environment_name];
        return names && secrets(names, asked);
      },
    };
  }
}
