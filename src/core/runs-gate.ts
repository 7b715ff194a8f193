/** Finds a shell command that judges a change, in a script or in a whole pipeline. */
export const RUNS_GATE = /^[^#\n]*\bcorrum (ci|gate)\b/m;

/** Finds Corrum's name anywhere in a pipeline but in a line that is a comment. */
export const MENTIONS_CORRUM = /^(?![ \t]*#).*corrum/im;
