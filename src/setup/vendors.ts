// Who plans and who reviews in a new config, by the vendors' programs that are at hand.
import { stringify } from 'smol-toml';
import { BUILT_IN_AGENTS } from '../config/defaults.js';
import { listed } from '../text/phrases.js';
import { requireChoice } from '../project/arguments.js';
import { apiOffers } from './api-offers.js';
import { canRun } from './programs.js';

const VENDORS = Object.keys(BUILT_IN_AGENTS);
const PERSON = 'maintainer';

export interface Team {
  vendors: string[];
  explanation: string[];
  toml: string;
}

/** Uses the `named` vendors, or else those on PATH. The name "none" asks for no vendor. */
export function teamOf(named?: readonly string[]): Team {
  const chosen = named?.map((name) => requireChoice('vendors', name, [...VENDORS, 'none']));
  const vendors = VENDORS.filter((name) => chosen?.includes(name) ?? canRun(name));
  const { explanation, lines } = rolesFor(vendors);
  const comments = explanation.map((sentence) => `# ${sentence}`);
  const offers = apiOffers();
  return {
    vendors,
    explanation: [...explanation, ...offers.explanation],
    toml: [...comments, '[roles]', ...lines, ...offers.toml].join('\n'),
  };
}

function rolesFor(vendors: readonly string[]): { explanation: string[]; lines: string[] } {
  const [planner, reviewer, third] = vendors;
  const panel = (name: string, arbiters: readonly string[]): string[] => [
    // Claude is the default. Leaving the key unset lets each user choose their own planner.
    planner === undefined || planner === 'claude'
      ? '# default_planner = "claude" # if set here, it wins over each user\'s own'
      : `default_planner = "${planner}" # wins over each user's own`,
    stringify({ default_reviewers: [name], arbiters }).trimEnd(),
  ];
  if (!planner) {
    return {
      explanation: [
        `With none of ${listed(VENDORS, 3, 'or')}, a person reviews, as "${PERSON}".`,
        `They vote with: corrum add-review --proposal ID --agent ${PERSON} --vote APPROVE`,
      ],
      lines: [...panel(PERSON, []), `\n[agents.${PERSON}] # with no program, an agent is a person`],
    };
  }
  if (!reviewer) {
    return {
      explanation: [
        `With only ${planner}, it reviews its own plans in a fresh session, and shares their blind spots.`,
        `To have a person review instead, remove allow_same_family, add an empty [agents.${PERSON}] table, and name it in default_reviewers.`,
      ],
      lines: [...panel(planner, []), 'allow_same_family = true'],
    };
  }
  if (!third) {
    return {
      explanation: [
        `With ${planner} and ${reviewer}, each reviews the other's plans. A person settles a dispute.`,
      ],
      lines: [
        ...panel(reviewer, []),
        '',
        "# The first of these that is not of the planner's family replaces a reviewer that is.",
        ...vendors.map((name) => `[agents.${name}]`),
      ],
    };
  }
  return {
    explanation: [
      `With ${listed(vendors)}, ${reviewer} reviews and ${third} settles a dispute.`,
      "A reviewer of the planner's own model family is replaced by another.",
    ],
    lines: panel(reviewer, [third, planner]),
  };
}
