// The package's main module also loads its stream parser and its writer, which doubles the cost.
declare module '@iarna/toml/parse-string.js' {
  export default function parse(text: string): Record<string, unknown>;
}
