// Whether a terminal's output draws any text.

/**
 * A control sequence, a control string or another escape, as ECMA-48 gives them. Node's own
 * `stripVTControlCharacters` leaves the end of those that set a keyboard's mode.
 */
// eslint-disable-next-line no-control-regex
const ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*|[ -/]*[0-~])/g;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

export function hasVisibleText(output: string): boolean {
  return VISIBLE.test(output.replace(ESCAPE, ''));
}
