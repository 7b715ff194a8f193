// The functions and classes of a file, by their first lines and by indentation. It is no parser.

const SOURCE =
  /\.([cm]?[jt]sx?|pyi?|go|rs|rb|java|kts?|scala|swift|cs|php|c|cc|cpp|h|hpp|dart|sh)$/i;
const NAME = String.raw`([\p{L}_$][\p{L}\d_$]*)`;
const MODIFIERS = String.raw`(?:(?:export|default|declare|abstract|public|private|protected|internal|static|final|sealed|open|data|override|readonly|async|unsafe|const|extern(?: "\w+")?|pub(?:\([\w ]+\))?) +)*`;
const CONTROL = String.raw`(?!(?:if|else|for|foreach|while|switch|select|match|catch|try|do|return|await|new|with|using|synchronized|function|func|go|defer|case|throw)\b)`;

/** What the groups capture, joined, is the name. */
const HEADERS = [
  // A method in Go, with its receiver
  String.raw`func \((?:\w+ +)?\*?${NAME}[^)]*\) *${NAME}`,
  String.raw`${MODIFIERS}impl(?:<.*?>)? +(?:.* for +)?(?:\w+::)*${NAME}`,
  String.raw`${MODIFIERS}(?:function\*?|def|fn|func|fun|class|struct|enum|trait|interface|namespace|module|mod|object) +(?:self\.)?${NAME}(?! *[=,])`,
  String.raw`type ${NAME}\S* (?:struct|interface)\b`,
  // A function as a value
  String.raw`${MODIFIERS}(?:let +|var +)?${NAME}(?:: [^=]+)? = (?:async +)?(?:function\b|(?:<.*>)?\(.*\)(?:: .+)? =>|\w+ =>)`,
  // A method or a C function, whose parameters end on this line or follow a modifier
  String.raw`${CONTROL}(?:[\w<>[\],:*&?]+ +)*[*#]?${NAME}(?:<[^(]*>)?\((?:[^'"()]|\([^()]*\))*\)(?:: [^=]+| throws .+| const)? *\{$`,
  String.raw`(?:public|private|protected|static|async) (?:[\w<>[\],?]+ +)*${NAME}\(`,
].map((pattern) => new RegExp(`^${pattern}`, 'u'));

/** For each line, what it stands in, as in "Cart.total". Empty at the top level. */
export function symbolsOf(path: string, lines: readonly string[]): string[] {
  if (!SOURCE.test(path)) return lines.map(() => '');
  let open: { depth: number; name: string }[] = [];
  return lines.map((line) => {
    const text = line.trim().slice(0, 200);
    if (!/^[\p{L}\d_$@'"]/u.test(text)) return '';
    const depth = line.length - line.trimStart().length;
    open = open.filter((symbol) => symbol.depth < depth);
    const header = HEADERS.map((pattern) => pattern.exec(text)).find(Boolean);
    if (header) open.push({ depth, name: header.slice(1).join('.') });
    return open.map(({ name }) => name).join('.');
  });
}
