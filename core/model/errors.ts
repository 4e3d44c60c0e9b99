/** Input that the library cannot use. The message names the cause, for the person who supplied it. */
export class InputError extends Error {
  override name = "InputError";
}
