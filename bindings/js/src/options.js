// No option is ignored in silence.

/** @param {string} name */
const plain = (name) => name.replaceAll("_", "").toLowerCase();

/**
 * Gives the options that have a value. It throws for one that is unknown or of the wrong type.
 * @template {object} Options
 * @param {Options} options
 * @param {Record<string, "string" | "number" | "boolean" | "object">} types
 * @returns {Partial<Options>}
 */
export function checked(options, types) {
  const names = Object.keys(types);
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`the options are an object with any of ${names.join(", ")}`);
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of given) {
    if (!names.includes(name)) {
      const meant = names.find((known) => plain(known) === plain(name));
      throw new TypeError(
        `there is no option ${name}; ${meant ? `did you mean ${meant}?` : `the options are ${names.join(", ")}`}`,
      );
    }
    if (typeof value !== types[name])
      throw new TypeError(`the option ${name} must be of the type ${types[name]}, not ${typeof value}`);
  }
  return /** @type {Partial<Options>} */ (Object.fromEntries(given));
}
