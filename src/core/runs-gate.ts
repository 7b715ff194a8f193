/** Finds a shell command that judges a change, in a script or in a whole pipeline. */
export const RUNS_GATE = /^[^#\n]*\bcorrum (ci|gate)\b/m;
