// From the text of a shell command to the programs that it would start.
import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash';

/** One program with its arguments, with `sudo`, `xargs` and the like taken off. */
export interface Call {
  /** Without its folder. Absent when it cannot be known before the command runs. */
  program?: string;
  args: string[];
  /** The part of the command that it comes from. */
  text: string;
}

/** Programs that start another: their flags that take a value, and how many operands come first. */
const WRAPPERS = new Map<string, { valued?: RegExp; operands?: number }>([
  ['sudo', { valued: /^(-[a-zA-Z]*[ughpCDRTUrt]|--(user|group|host|prompt|chdir|role|type))$/ }],
  ['doas', { valued: /^-[uC]$/ }],
  ['env', { valued: /^(-[uC]|--(unset|chdir))$/ }],
  ['xargs', { valued: /^(-[adEILnPs]|--(arg-file|delimiter|max-args|max-procs))$/ }],
  ['timeout', { valued: /^(-[ks]|--(kill-after|signal))$/, operands: 1 }],
  ['nice', { valued: /^(-n|--adjustment)$/ }],
  ['ionice', { valued: /^-[cn]$/ }],
  ['stdbuf', { valued: /^-[ioe]$/ }],
  ['exec', { valued: /^-a$/ }],
  ['time', { valued: /^-[fo]$/ }],
  ['parallel', { valued: /^(-j|--jobs)$/ }],
  ['npx', { valued: /^(-p|--package)$/ }],
  ...['command', 'builtin', 'nohup', 'setsid', 'busybox', 'bunx', 'pnpx'].map(
    (name): [string, object] => [name, {}],
  ),
]);
const SHELL = /^(ba|da|z|k|a)?sh$/;
const MAX_DEPTH = 8;
/** What is left of an expansion in a word's value. */
const EXPANDED = /[$`*?]|\{.*,.*\}/;

export function callsIn(script: string, depth = 0): Call[] {
  if (depth > MAX_DEPTH) return [{ args: [], text: script }];
  const calls: Call[] = [];
  const pending: SyntaxNode[] = [parse(script)];
  // The loop reaches what is pushed during it, so deep nesting cannot overflow the stack.
  for (const node of pending) {
    if (node.type === 'Script' && node.errors?.length) calls.push({ args: [], text: script });
    if (node.type === 'Redirect' && node.operator.includes('>')) {
      const target = node.target?.value ?? '';
      calls.push({ program: '>', args: [target], text: `> ${target}` });
    }
    if (node.type === 'Command' && node.name) {
      const words = [node.name, ...node.args];
      const values = words.map((word) => (word.type === 'Word' ? word.value : word.text));
      const text = words.map((word) => word.text).join(' ');
      calls.push(...unwrap(values, { text, depth, input: inputOf(node) }));
    }
    forEachChild(node, (child) => void pending.push(child));
  }
  return calls;
}

/** What a here-document or here-string feeds the command. */
function inputOf({ redirects }: Command): string | undefined {
  return redirects
    .map((each) =>
      each.type === 'HereDoc'
        ? each.body.text
        : each.type === 'HereString'
          ? each.target?.value
          : undefined,
    )
    .find((input) => input !== undefined);
}

interface Origin {
  text: string;
  depth: number;
  input?: string;
}

function unwrap([name, ...args]: string[], origin: Origin): Call[] {
  if (name === undefined) return [];
  const { text, depth } = origin;
  // A package's version, as in `npx corrum@1`, is no part of the program's name.
  const program = (name.split('/').at(-1) ?? '').replace(/(?<=.)@.*$/, '').toLowerCase();
  if (EXPANDED.test(program) || depth > MAX_DEPTH) return [{ args, text }];

  const inner = (words: string[]): Call[] => unwrap(words, { ...origin, depth: depth + 1 });
  const wrapper = WRAPPERS.get(program);
  if (program === 'command' && /^-[vV]$/.test(args[0] ?? '')) return [];
  if (program === 'env' && args[0] === '-S') return callsIn(args.slice(1).join(' '), depth + 1);
  if (wrapper) return inner(afterFlags(args, wrapper.valued).slice(wrapper.operands ?? 0));
  if (/^(npm|pnpm|yarn)$/.test(program) && /^(exec|dlx|x)$/.test(args[0] ?? ''))
    return inner(afterFlags(args.slice(1)));
  if (program === 'eval') return callsIn(args.join(' '), depth + 1);
  if (program === 'trap') return callsIn(args[0] ?? '', depth + 1);
  if (program === 'watch') return callsIn(afterFlags(args, /^-n$/).join(' '), depth + 1);
  if (SHELL.test(program) || program === 'su') return scriptOf(args, origin);

  const started = args.flatMap((arg, at) => {
    if (program !== 'find' || !/^-(exec|ok)(dir)?$/.test(arg)) return [];
    const end = args.findIndex((word, index) => index > at && /^[;+]$/.test(word));
    return inner(args.slice(at + 1, end < 0 ? undefined : end));
  });
  return [{ program, args, text }, ...started];
}

/** A script in a file is a program like any other. One that is piped in cannot be known. */
function scriptOf(args: string[], { text, depth, input }: Origin): Call[] {
  const flag = args.findIndex((arg) => /^(-[a-z]*c[a-z]*|--command)$/.test(arg));
  const [first] = afterFlags(args.slice(flag + 1), /^[-+][a-z]*[oO]$/);
  if (flag >= 0) return callsIn(first ?? '', depth + 1);
  if (args.includes('--version')) return [];
  if (first !== undefined && !args.includes('-s') && !/^(<\(|\/dev\/stdin)/.test(first)) return [];
  return input === undefined ? [{ args, text }] : callsIn(input, depth + 1);
}

/** The words from the first that is no flag, flag's value or `NAME=value`. */
export function afterFlags(args: readonly string[], valued?: RegExp): string[] {
  let at = 0;
  for (let arg = args[at]; arg !== undefined && /^(-|\w+=)/.test(arg); arg = args[at]) {
    at += valued?.test(arg) ? 2 : 1;
  }
  return args.slice(at);
}
