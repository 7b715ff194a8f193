// Most of a short command's time goes into reading the bundle, so the command's is made small.
import { minify } from '@swc/core';

const MARK = '__compiled_eagerly__';

/** The minifier would drop the brackets that have V8 compile a module at once. A call keeps them. */
export async function minified(script) {
  const marked = script.replaceAll('\n/***/ (function(', `\n/***/ ${MARK}(function(`);
  const { code } = await minify(marked, {
    module: true,
    compress: { keep_classnames: true },
    mangle: { keep_classnames: true },
    // One character outside Latin-1 would double the size of the text that V8 scans.
    format: { asciiOnly: true },
  });
  return code.replaceAll(MARK, '');
}
